// The ways into the editor: a new level, a file, a copy of a level, and unsaved work.

import { accept, type Reading } from '../../core/problem.ts';
import { type EditableGame, isEditable, newDocument, withSetting } from '../../editor/document.ts';
import type { EditorFiles } from '../../editor/files.ts';
import { readDocument } from '../../editor/read-document.ts';
import type { App } from '../app.ts';
import type { Page } from '../page.ts';
import type { Services } from '../services.ts';
import { EditorPage } from './editor-page.ts';
import { QuestionPage } from './question-page.ts';
import { type LevelToEdit, titleOf } from './session.ts';

/** A file that is missing or empty, waiting for a board. */
export type BlankFile = Pick<LevelToEdit, 'file' | 'textOnDisk'>;

export interface Recovery extends LevelToEdit {
  readonly recovers: string;
  readonly at: number;
}

export function openNew(
  game: EditableGame,
  blank: BlankFile = { file: null, textOnDisk: null },
): LevelToEdit {
  return { game, document: withSetting(newDocument(game), 'game', game.id), ...blank };
}

/** With no `file`, a copy that will be saved under a name of its own. */
export function openText({ games }: Services, text: string, file: string | null): Reading<LevelToEdit> {
  const opened = readDocument(text, games);
  return opened.ok ? accept({ ...opened.value, file, textOnDisk: file === null ? null : text }) : opened;
}

/** Newest first. */
export function recoveries(services: Services, files: EditorFiles): Recovery[] {
  return files.unsaved.list().flatMap(({ id, ...work }) => {
    const game = services.games.find((candidate) => candidate.id === work.game);
    return game && isEditable(game) ? [{ ...work, game, recovers: id }] : [];
  });
}

export function describeAge({ at }: Recovery, now: number): string {
  const minutes = Math.floor((now - at) / 60_000);
  if (minutes < 2) return 'just now';
  if (minutes < 120) return `${minutes} minutes ago`;
  return minutes < 2880 ? `${Math.floor(minutes / 60)} hours ago` : `${Math.floor(minutes / 1440)} days ago`;
}

/** A question about unsaved work on this file, if there is any, and otherwise the page from `afresh`. */
export function offerRecovery(app: App, files: EditorFiles, file: string | null, afresh: () => Page): Page {
  const { services } = app;
  const isOfFile = (work: Recovery): boolean =>
    file !== null && work.file !== null && files.isSame(work.file, file);
  const work = recoveries(services, files).find(isOfFile);
  if (!work) return afresh();
  const discard = (): void => {
    files.unsaved.drop(work.recovers);
    app.push(afresh());
  };
  const text = `${titleOf(work)} has changes from ${describeAge(work, services.now())} that were never saved.`;
  return new QuestionPage(app, 'Unsaved work', text, [
    { key: 'r', label: 'Recover them', run: () => app.push(new EditorPage(app, files, work)) },
    { key: 'd', label: 'Discard them', run: discard },
  ]);
}

export function firstEditorPage(app: App, files: EditorFiles, level: LevelToEdit): Page {
  const editor = (): Page => new EditorPage(app, files, level);
  return level.recovers ? editor() : offerRecovery(app, files, level.file, editor);
}
