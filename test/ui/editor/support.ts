import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { levelFromText } from '../../../src/editor/level-to-edit.ts';
import { openEditorFiles } from '../../../src/system/editor-files.ts';
import { firstEditorPage } from '../../../src/ui/editor/recovery.ts';
import { startApp, testServices } from '../../support/app.ts';

export const YARD = '; my yard\n#########\n#h      #\n#       #\n#      o#\n#########\n';

export function foldersOf({ folders: { levels } }) {
  return { levels, unsaved: join(levels, '..', 'unsaved') };
}

/** The editor on `levels/yard.txt`. On YARD the cursor starts at row 2, column 4. */
export function startEditor(
  text = YARD,
  { services = testServices({ files: { 'levels/yard.txt': text } }), ...options } = {},
) {
  const screen = startApp({ services, ...options });
  const file = join(services.folders.levels, 'yard.txt');
  const onDisk = () => readFileSync(file, 'utf8');
  screen.app.guard(() =>
    screen.app.push(
      firstEditorPage(
        screen.app,
        openEditorFiles(foldersOf(services)),
        levelFromText(onDisk(), file, services.games).value,
      ),
    ),
  );
  const saved = async () => {
    screen.type('w');
    await screen.waitFor('Saved yard.txt');
    return onDisk();
  };
  /** Where the first character that matches is, counting from 0. */
  const find = (pattern) => {
    const row = screen.lines.findIndex((line) => pattern.test(line));
    return { row, col: screen.lines[row].search(pattern) };
  };
  return Object.assign(screen, { file, onDisk, saved, find });
}

/** A press at the first place, a drag through the others, and a release. Button 2 is the right one. */
export function drag(button, ...places) {
  const at = ({ row, col }) => `${col + 1};${row + 1}`;
  const moves = places.slice(1).map((place) => `\x1b[<${button + 32};${at(place)}M`);
  return `\x1b[<${button};${at(places[0])}M${moves.join('')}\x1b[<${button};${at(places.at(-1))}m`;
}
