import type { Game } from '../core/game.ts';
import { cave } from './cave/index.ts';
import { cycles } from './cycles/index.ts';
import { zombie } from './zombie/index.ts';

/** Every game, in the menu's order. */
export const GAMES: readonly Game[] = [zombie, cave, cycles];
