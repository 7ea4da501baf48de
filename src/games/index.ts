import type { Game } from '../core/game.ts';

/** Every game, in the menu's order. */
export const GAMES: readonly Game[] = [];
