// The ways into the editor: a new level, a file, a copy of a level, and unsaved work.

import { accept, type Reading } from '../../core/problem.ts';
import type { EditorFiles } from '../../editor/files.ts';
import { readSheet } from '../../editor/read-sheet.ts';
import { type EditableGame, isEditable, newSheet, withSetting } from '../../editor/sheet.ts';
import type { App } from '../app.ts';
import type { Page } from '../page.ts';
import type { Services } from '../services.ts';
import { type Opening, titleOf } from './desk.ts';
import { EditorPage } from './editor-page.ts';
import { QuestionPage } from './question-page.ts';

/** A file that is missing or empty, waiting for a board. */
export type BlankFile = Pick<Opening, 'file' | 'base'>;

export interface Recovery extends Opening {
  readonly recovers: string;
  readonly at: number;
}

export function openNew(game: EditableGame, blank: BlankFile = { file: null, base: null }): Opening {
  return { game, sheet: withSetting(newSheet(game), 'game', game.id), ...blank };
}

/** With no `file`, a copy that will be saved under a name of its own. */
export function openText({ games }: Services, text: string, file: string | null): Reading<Opening> {
  const opened = readSheet(text, games);
  return opened.ok ? accept({ ...opened.value, file, base: file === null ? null : text }) : opened;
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

export function firstEditorPage(app: App, files: EditorFiles, opening: Opening): Page {
  const editor = (): Page => new EditorPage(app, files, opening);
  return opening.recovers ? editor() : offerRecovery(app, files, opening.file, editor);
}
