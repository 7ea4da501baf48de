import type { Game } from '../core/game.ts';
import { cycles } from './cycles/index.ts';

/** Every game, in the menu's order. */
export const GAMES: readonly Game[] = [cycles];
