import type { Game } from '../core/game.ts';
import { cave } from './cave/index.ts';
import { cycles } from './cycles/index.ts';

/** Every game, in the menu's order. */
export const GAMES: readonly Game[] = [cave, cycles];
