import type { NamedLevel } from '../../play/begin.ts';
import { identityOf } from '../../play/level.ts';
import { playable } from '../../play/library.ts';
import { LOCAL_PLAYER, type Store } from '../../store/store.ts';
import { defineCommand } from '../command.ts';
import { JSON_FLAG, LEVEL } from '../flags.ts';
import { isFile, openLevel } from '../open-level.ts';
import { print } from '../print.ts';
import { type Asker, storedReplay } from '../reports/games.ts';
import { scoresReport } from '../reports/scores.ts';
import { readStore, usualLibrary } from '../services.ts';

const LATEST_GAMES = 200;

/** The levels of recent wins. Files, random levels and daily boards are in no library. */
function lately(asker: Asker): NamedLevel[] {
  const games = asker.store.games.history(asker.playerId, { limit: LATEST_GAMES });
  return games.filter(({ score }) => score !== null).map(({ id }) => storedReplay(asker, `${id}`));
}

export const scores = defineCommand({
  usage: 'scores [level]',
  summary: 'List the best results on a level, or the best on each',
  options: (yargs) =>
    yargs
      .positional('level', { ...LEVEL, demandOption: false })
      .options({ json: JSON_FLAG })
      .example('$0 scores zombie/warehouse', 'Fewest bites first, then fewest turns'),
  run({ level, json = false }) {
    const report = (store: Store): string => {
      const asker = { store, playerId: LOCAL_PLAYER, remote: false };
      const won = lately(asker);
      if (level !== undefined) {
        const isKnown = isFile(level) || usualLibrary().find(level) !== undefined;
        const stored = isKnown ? undefined : won.find(({ id }) => id === level);
        return scoresReport(asker, [stored ?? openLevel(level)], 10, json);
      }
      const byIdentity = new Map<string, NamedLevel>();
      for (const named of [...playable(usualLibrary().list()), ...won]) {
        if (!byIdentity.has(identityOf(named.level))) byIdentity.set(identityOf(named.level), named);
      }
      return scoresReport(asker, [...byIdentity.values()], 1, json);
    };
    print(readStore(report));
    return 0;
  },
});
