import { playDailyPlainly } from '../../ui/plain/daily.ts';
import { dailyPage } from '../../ui/screens/daily.ts';
import { defineCommand } from '../command.ts';
import { SCREEN_FLAGS } from '../flags.ts';
import { perform } from '../screen.ts';
import { withLocalServices } from '../services.ts';

export const daily = defineCommand({
  usage: 'daily',
  summary: "Play today's board, the same for everyone",
  options: (yargs) => yargs.options(SCREEN_FLAGS),
  run: (args) =>
    withLocalServices((services) =>
      perform(services, args, { onScreen: dailyPage, plainly: playDailyPlainly }),
    ),
});
