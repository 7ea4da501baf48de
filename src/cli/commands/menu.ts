import { plainMenu } from '../../ui/plain/menu.ts';
import { defineCommand } from '../command.ts';
import { SCREEN_FLAGS } from '../flags.ts';
import { perform, type ScreenFlags } from '../screen.ts';
import { withLocalServices } from '../services.ts';

export function openMenu(flags: ScreenFlags): Promise<number> {
  return withLocalServices((services) => perform(services, flags, { plainly: plainMenu }));
}

export const menu = defineCommand({
  usage: '$0',
  summary: 'Open the menu',
  options: (yargs) =>
    yargs
      .options(SCREEN_FLAGS)
      .example('$0', 'Pick a level and a theme, and play')
      .example('$0 play zombie/warehouse --theme lion', 'Go straight to a board'),
  run: (args) => openMenu(args),
});
