import { LOCAL_PLAYER } from '../../store/store.ts';
import { defineCommand } from '../command.ts';
import { JSON_FLAG } from '../flags.ts';
import { print } from '../print.ts';
import { historyReport } from '../reports/games.ts';
import { readStore } from '../services.ts';

export const history = defineCommand({
  usage: 'history',
  summary: 'List your games, newest first',
  options: (yargs) => yargs.options({ json: JSON_FLAG }),
  run({ json = false }) {
    print(
      readStore((store) =>
        [...historyReport({ store, playerId: LOCAL_PLAYER, remote: false }, json)].join(''),
      ),
    );
    return 0;
  },
});
