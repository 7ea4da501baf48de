import { findFolders } from '../../system/folders.ts';
import { defineCommand } from '../command.ts';
import { complain, warningLine } from '../failure.ts';
import { JSON_FLAG } from '../flags.ts';
import { print, textOf } from '../print.ts';
import { levelsReport } from '../reports/levels.ts';
import { usualLibrary } from '../services.ts';

export const levels = defineCommand({
  usage: 'levels',
  summary: 'List the levels, and say where your own go',
  options: (yargs) => yargs.options({ json: JSON_FLAG }),
  run({ json = false }) {
    const folders = findFolders();
    const entries = usualLibrary().list();
    print(levelsReport(entries, json));
    if (!json)
      print(
        textOf(['', `Your own levels go in ${folders.levels}`, `Your own themes go in ${folders.themes}`]),
      );
    complain(
      entries.flatMap(({ id, reading }) => (reading.ok ? [] : reading.errors.map((e) => warningLine(id, e)))),
    );
    return 0;
  },
});
