import type { EditorFiles, Trouble } from '../../editor/files.ts';
import { History } from '../../editor/history.ts';
import type { Canvas } from '../../editor/painter.ts';
import { type EditableGame, type Sheet, settingOf } from '../../editor/sheet.ts';
import { type WrittenSheet, writeSheet } from '../../editor/write-sheet.ts';
import { titleOfName } from '../../play/begin.ts';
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

export function titleOf({ sheet, file }: Pick<Opening, 'sheet' | 'file'>): string {
  return settingOf(sheet, 'title') || titleOfName(file ?? '');
}

/** One open level: its undo, its file, and the copy of unsaved work that every change goes to first. */
export class Desk implements Canvas {
  readonly game: EditableGame;
  readonly files: EditorFiles;
  file: string | null;
  /** Why unsaved work would not survive a crash just now. */
  trouble: Trouble = null;
  onChange = (): void => {};
  private readonly services: Services;
  private readonly history: History<Sheet>;
  private readonly workId: string;
  private base: string | null;
  private saved: Sheet | null;

  constructor(services: Services, files: EditorFiles, { game, sheet, file, base, recovers }: Opening) {
    this.services = services;
    this.files = files;
    this.workId = files.unsaved.newId();
    this.game = game;
    this.file = file;
    this.base = base;
    this.history = new History(sheet);
    this.saved = recovers ? null : sheet;
    if (!recovers) return;
    this.keep();
    if (!this.trouble) files.unsaved.drop(recovers);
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
    const now = this.file === null ? null : this.files.read(this.file);
    return now !== null && !(now.ok && now.value === this.base);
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

  save(file: string, sheet: Sheet): { unwritten: Trouble; unlisted: Trouble } {
    const { text } = this.write(sheet);
    const unwritten = this.files.save(file, text);
    if (unwritten) return { unwritten, unlisted: null };
    this.file = file;
    this.agreeWithFile(sheet, text);
    return { unwritten: null, unlisted: this.files.shelve(file, text) };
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
    const { game, sheet, file, base, files, workId } = this;
    const work = { game: game.id, sheet, file, base, at: this.services.now() };
    this.trouble = this.isUnsaved ? files.unsaved.keep(workId, work) : null;
    if (!this.isUnsaved) files.unsaved.drop(workId);
  }

  private changed(): void {
    this.keep();
    this.onChange();
  }
}
