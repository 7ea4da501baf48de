import { dirname, join } from 'node:path';
import { History } from '../../editor/history.ts';
import type { Canvas } from '../../editor/painter.ts';
import { type EditableGame, type Sheet, settingOf } from '../../editor/sheet.ts';
import { type WrittenSheet, writeSheet } from '../../editor/write-sheet.ts';
import { titleOfName } from '../../play/begin.ts';
import { explainFileError } from '../../system/files.ts';
import { shelve, textOnDisk } from '../../system/own-levels.ts';
import { replaceFile } from '../../system/save-file.ts';
import { dropWork, keepWork, newWorkId } from '../../system/unsaved-work.ts';
import type { Services } from '../services.ts';

/** A level on its way into the editor. */
export interface Opening {
  readonly game: EditableGame;
  readonly sheet: Sheet;
  /** Null for a level that has yet to be named. */
  readonly file: string | null;
  /** What the file held; null if there was none. */
  readonly base: string | null;
  /** The id of the unsaved work that this recovers. */
  readonly recovers?: string;
}

export function foldersOf({ folders }: Services): { levels: string; unsaved: string } {
  if (!folders) throw new Error('the editor is for local players only');
  return { levels: folders.levels, unsaved: join(dirname(folders.levels), 'unsaved') };
}

export function titleOf({ sheet, file }: Pick<Opening, 'sheet' | 'file'>): string {
  return settingOf(sheet, 'title') || titleOfName(file ?? '');
}

/** One open level: its undo, its file, and the copy of unsaved work that every change goes to first. */
export class Desk implements Canvas {
  readonly game: EditableGame;
  file: string | null;
  /** Why unsaved work would not survive a crash just now. */
  trouble: string | null = null;
  onChange = (): void => {};
  private readonly services: Services;
  private readonly history: History<Sheet>;
  private readonly workId = newWorkId();
  private base: string | null;
  private saved: Sheet | null;

  constructor(services: Services, { game, sheet, file, base, recovers }: Opening) {
    this.services = services;
    this.game = game;
    this.file = file;
    this.base = base;
    this.history = new History(sheet);
    this.saved = recovers ? null : sheet;
    if (!recovers) return;
    this.keep();
    if (!this.trouble) dropWork(foldersOf(services).unsaved, recovers);
  }

  get sheet(): Sheet {
    return this.history.now;
  }

  get rows(): readonly string[] {
    return this.sheet.rows;
  }

  get isUnsaved(): boolean {
    return this.sheet !== this.saved;
  }

  /** Whether saving would overwrite something that the editor has not seen. */
  get hasChangedOnDisk(): boolean {
    const now = this.file === null ? null : textOnDisk(this.file);
    return now !== null && now !== this.base;
  }

  write(sheet = this.sheet): WrittenSheet {
    return writeSheet(sheet, this.game, this.services.games);
  }

  setRows(rows: readonly string[]): void {
    if (rows !== this.rows) this.change({ ...this.sheet, rows });
  }

  change(sheet: Sheet): void {
    if (sheet === this.sheet) return;
    this.history.push(sheet);
    this.changed();
  }

  /** False if there is nothing to go to. */
  travel(way: 'undo' | 'redo'): boolean {
    const moved = this.history[way]();
    if (moved) this.changed();
    return moved;
  }

  /** Throws if the file cannot be written. Returns why it is not in the picker, if it is not. */
  save(file: string, sheet = this.sheet): string | null {
    const { text } = this.write(sheet);
    replaceFile(file, text, { flush: true });
    this.file = file;
    this.agreeWithFile(sheet, text);
    try {
      shelve(file, text, foldersOf(this.services).levels);
      return null;
    } catch (error) {
      return explainFileError(error);
    }
  }

  /** Takes `sheet`, as a step that can be undone, for what the file now holds. */
  agreeWithFile(sheet: Sheet, text: string): void {
    this.base = text;
    this.saved = sheet;
    if (sheet === this.sheet) this.keep();
    else this.change(sheet);
  }

  /** Gives up the unsaved work. The desk is of no use afterwards. */
  discard(): void {
    this.saved = this.sheet;
    this.keep();
  }

  /** Brings the copy of unsaved work up to date. */
  keep(): void {
    const { unsaved } = foldersOf(this.services);
    const { game, sheet, file, base } = this;
    this.trouble = null;
    try {
      if (!this.isUnsaved) dropWork(unsaved, this.workId);
      else keepWork(unsaved, this.workId, { game: game.id, sheet, file, base, at: this.services.now() });
    } catch (error) {
      this.trouble = `Unsaved work would not survive a crash: ${explainFileError(error)}.`;
    }
  }

  private changed(): void {
    this.keep();
    this.onChange();
  }
}
