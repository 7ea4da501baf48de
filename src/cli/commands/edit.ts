import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { App } from '../../ui/app.ts';
import type { Page } from '../../ui/page.ts';
import type { Services } from '../../ui/services.ts';
import { defineCommand } from '../command.ts';
import { Failure, valueOrFail, WRONG_USAGE } from '../failure.ts';
import { SCREEN_FLAGS } from '../flags.ts';
import { isFile, readArgument, STDIN } from '../open-level.ts';
import { perform } from '../screen.ts';
import { withLocalServices } from '../workshop.ts';

const NEEDS_SCREEN =
  'zombie-tui: the editor needs a full-screen terminal. A level is plain text, so any text editor will do, ' +
  'with "zombie-tui check FILE" to say what is wrong.';

/** Reads what is to be edited before any screen opens, and returns what opens it. */
async function prepare(services: Services, name: string | undefined): Promise<(app: App) => Page> {
  const { StartPage } = await import('../../ui/editor/start-page.ts');
  const { firstEditorPage, offerRecovery, openText } = await import('../../ui/editor/openings.ts');
  if (name === undefined) return (app) => new StartPage(app);

  const { file, text } = locate(services, name);
  if (text === null || (text.trim() === '' && file !== null)) {
    return (app) => offerRecovery(app, file, () => new StartPage(app, { file, base: text }));
  }
  const opening = valueOrFail(name, openText(services, text, file));
  return (app) => firstEditorPage(app, opening);
}

/** No `file` means a copy, and no `text` a file that is yet to be made. */
function locate({ library, folders }: Services, name: string): { file: string | null; text: string | null } {
  const entry = isFile(name) ? undefined : library.find(name);
  if (entry && !name.startsWith('own/'))
    return { file: null, text: valueOrFail(name, entry.reading).level.text };
  const ownPaths = entry
    ? ['.txt', ''].map((end) => join(folders?.levels ?? '', name.slice('own/'.length) + end))
    : [];
  const path = [name, ...ownPaths].find(isFile);
  if (path === undefined) return { file: resolve(name), text: null };
  const text = valueOrFail(name, readArgument(path));
  return { file: path !== STDIN && statSync(path).isFile() ? resolve(path) : null, text };
}

export const edit = defineCommand({
  usage: 'edit [file]',
  summary: 'Draw a level, or change one',
  options: (yargs) =>
    yargs
      .positional('file', {
        type: 'string',
        describe: 'A file, which need not exist yet, or the id of a level to start from',
      })
      .options({ theme: SCREEN_FLAGS.theme, ascii: SCREEN_FLAGS.ascii })
      .example('$0 edit maze.txt', 'Change that file, or make it')
      .example('$0 edit zombie/warehouse', 'Start from a copy of a shipped level'),
  run: (args) =>
    withLocalServices(async (services) => {
      const open = await prepare(services, args.file);
      return perform(services, args, {
        usedStdin: args.file === STDIN,
        onScreen: open,
        plainly: () => Promise.reject(new Failure(NEEDS_SCREEN, WRONG_USAGE)),
      });
    }),
});
