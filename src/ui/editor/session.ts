import { type EditableGame, type LevelDocument, settingOf } from '../../editor/document.ts';
import type { EditorFiles, Trouble } from '../../editor/files.ts';
import { History } from '../../editor/history.ts';
import type { Canvas } from '../../editor/painter.ts';
import { type WrittenDocument, writeDocument } from '../../editor/write-document.ts';
import { titleOfName } from '../../play/begin.ts';
import type { Services } from '../services.ts';

/** A level on its way into the editor. */
export interface LevelToEdit {
  readonly game: EditableGame;
  readonly document: LevelDocument;
  /** Null for a level that has yet to be named. */
  readonly file: string | null;
  /** What the file held; null if there was none. */
  readonly textOnDisk: string | null;
  /** The id of the unsaved work that this recovers. */
  readonly recovers?: string;
}

export function titleOf({ document, file }: Pick<LevelToEdit, 'document' | 'file'>): string {
  return settingOf(document, 'title') || titleOfName(file ?? '');
}

/** One open level: its undo, its file, and the copy of unsaved work that every change goes to first. */
export class EditSession implements Canvas {
  readonly game: EditableGame;
  readonly files: EditorFiles;
  file: string | null;
  /** Why unsaved work would not survive a crash just now. */
  trouble: Trouble = null;
  onChange = (): void => {};
  private readonly services: Services;
  private readonly history: History<LevelDocument>;
  private readonly workId: string;
  private textOnDisk: string | null;
  private saved: LevelDocument | null;

  constructor(
    services: Services,
    files: EditorFiles,
    { game, document, file, textOnDisk, recovers }: LevelToEdit,
  ) {
    this.services = services;
    this.files = files;
    this.workId = files.unsaved.newId();
    this.game = game;
    this.file = file;
    this.textOnDisk = textOnDisk;
    this.history = new History(document);
    this.saved = recovers ? null : document;
    if (!recovers) return;
    this.keep();
    if (!this.trouble) files.unsaved.drop(recovers);
  }

  get document(): LevelDocument {
    return this.history.now;
  }

  get rows(): readonly string[] {
    return this.document.rows;
  }

  get isUnsaved(): boolean {
    return this.document !== this.saved;
  }

  /** Whether saving would overwrite something that the editor has not seen. */
  get hasChangedOnDisk(): boolean {
    const now = this.file === null ? null : this.files.read(this.file);
    return now !== null && !(now.ok && now.value === this.textOnDisk);
  }

  write(document = this.document): WrittenDocument {
    return writeDocument(document, this.game, this.services.games);
  }

  setRows(rows: readonly string[]): void {
    if (rows !== this.rows) this.change({ ...this.document, rows });
  }

  change(document: LevelDocument): void {
    if (document === this.document) return;
    this.history.push(document);
    this.changed();
  }

  /** False if there is nothing to go to. */
  travel(way: 'undo' | 'redo'): boolean {
    const moved = this.history[way]();
    if (moved) this.changed();
    return moved;
  }

  save(file: string, document: LevelDocument): { unwritten: Trouble; unlisted: Trouble } {
    const { text } = this.write(document);
    const unwritten = this.files.save(file, text);
    if (unwritten) return { unwritten, unlisted: null };
    this.file = file;
    this.agreeWithFile(document, text);
    return { unwritten: null, unlisted: this.files.addToPicker(file, text) };
  }

  /** Takes `document`, as a step that can be undone, for what the file now holds. */
  agreeWithFile(document: LevelDocument, text: string): void {
    this.textOnDisk = text;
    this.saved = document;
    if (document === this.document) this.keep();
    else this.change(document);
  }

  /** Gives up the unsaved work. The session is of no use afterwards. */
  discard(): void {
    this.saved = this.document;
    this.keep();
  }

  /** Brings the copy of unsaved work up to date. */
  keep(): void {
    const { game, document, file, textOnDisk, files, workId } = this;
    const work = { game: game.id, document, file, textOnDisk, at: this.services.now() };
    this.trouble = this.isUnsaved ? files.unsaved.keep(workId, work) : null;
    if (!this.isUnsaved) files.unsaved.drop(workId);
  }

  private changed(): void {
    this.keep();
    this.onChange();
  }
}
