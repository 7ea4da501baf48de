import { basename, join } from 'node:path';
import type { Game } from '../core/game.ts';
import { accept } from '../core/problem.ts';
import { BUILT_IN_THEMES, DEFAULT_THEME } from '../ui/themes/built-in.ts';
import { readTheme } from '../ui/themes/read-theme.ts';
import type { ThemeLibrary } from '../ui/themes/theme.ts';
import { fileCache, listFiles } from './files.ts';

/** The built-in themes, and each `NAME.json` in a folder. A file cannot replace a built-in theme. */
export function openThemeLibrary(games: readonly Game[], folder: string): ThemeLibrary {
  const read = fileCache((text, file) =>
    text.ok ? readTheme(basename(file, '.json'), text.value, games) : text,
  );
  const builtIn = (name: string) => BUILT_IN_THEMES.find((theme) => theme.name === name);
  const list: ThemeLibrary['list'] = () => [
    ...BUILT_IN_THEMES.map((theme) => ({ name: theme.name, reading: accept(theme) })),
    ...listFiles(folder)
      .filter((file) => file.endsWith('.json') && !file.includes('/'))
      .map((file) => {
        const name = basename(file, '.json');
        return { name: builtIn(name) ? `own-${name}` : name, reading: read(join(folder, file)) };
      }),
  ];
  return {
    list,
    find(name) {
      const reading = builtIn(name) ? undefined : list().find((theme) => theme.name === name)?.reading;
      return reading?.ok ? reading.value : (builtIn(name) ?? DEFAULT_THEME);
    },
  };
}
