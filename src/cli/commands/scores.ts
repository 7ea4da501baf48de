import { playable } from '../../play/library.ts';
import { LOCAL_PLAYER } from '../../store/store.ts';
import { defineCommand } from '../command.ts';
import { JSON_FLAG, LEVEL } from '../flags.ts';
import { openLevel } from '../open-level.ts';
import { print } from '../print.ts';
import { scoresReport } from '../reports/scores.ts';
import { readStore, usualLibrary } from '../workshop.ts';

export const scores = defineCommand({
  usage: 'scores [level]',
  summary: 'List the best results on a level, or the best on each',
  options: (yargs) =>
    yargs
      .positional('level', { ...LEVEL, demandOption: false })
      .options({ json: JSON_FLAG })
      .example('$0 scores zombie/warehouse', 'Fewest bites first, then fewest turns'),
  run({ level, json = false }) {
    const levels = level === undefined ? playable(usualLibrary().list()) : [openLevel(level)];
    const limit = level === undefined ? 1 : 10;
    print(
      readStore((store) =>
        scoresReport({ store, playerId: LOCAL_PLAYER, remote: false }, levels, limit, json),
      ),
    );
    return 0;
  },
});
