import { resultFor } from '../store/results.ts';
import type { GameSummary } from '../store/store.ts';

/** How a game stands for one of its players, in a word or two. */
export function resultWords(game: GameSummary, playerId: number): string {
  if (game.status === 'playing') return 'unfinished';
  const result = resultFor(game, playerId);
  // A duel at one keyboard is neither won nor lost, but one of its seats won.
  return result === 'draw' && game.winner !== null ? `${game.winner + 1} won` : result;
}
