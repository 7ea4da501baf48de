import { LOCAL_PLAYER } from '../../store/store.ts';
import { defineCommand } from '../command.ts';
import { print } from '../print.ts';
import { exportReport } from '../reports/games.ts';
import { readStore } from '../services.ts';

export const exportGame = defineCommand({
  usage: 'export <id>',
  summary: 'Print one of your games as a replay file',
  options: (yargs) =>
    yargs
      .positional('id', { type: 'string', demandOption: true, describe: 'As "history" lists it' })
      .example('$0 export 12 > best.txt', 'A file that plays the same on any machine'),
  run({ id }) {
    print(readStore((store) => exportReport({ store, playerId: LOCAL_PLAYER, remote: false }, id)));
    return 0;
  },
});
