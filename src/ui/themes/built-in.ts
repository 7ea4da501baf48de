import { titleOfName } from '../../play/begin.ts';
import type { Theme, ThemeFile } from './theme.ts';
import zombie from './zombie.json' with { type: 'json' };

export const DEFAULT_THEME: Theme = { name: 'zombie', roles: {}, names: {}, messages: {}, ...zombie };

export function completeTheme(name: string, file: ThemeFile): Theme {
  return {
    ...DEFAULT_THEME,
    title: titleOfName(name),
    about: '',
    ...file,
    name,
    colours: { ...DEFAULT_THEME.colours, ...file.colours },
    art: { ...DEFAULT_THEME.art, ...file.art },
  };
}

export const BUILT_IN_THEMES: readonly Theme[] = [DEFAULT_THEME];
