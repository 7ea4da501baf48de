import { endAttempt } from './daily.ts';
import { playerIdOf, readSummary } from './game-rows.ts';
import { hashOf } from './hash.ts';
import { markEnded, membersOf } from './members.ts';
import { addScore } from './ranking.ts';
import type { Sql } from './sql.ts';
import { countResult } from './statistics.ts';
import type { GameSummary, Result } from './store.ts';

/** Files a game that has just ended, for each of its players. */
export function fileResults(sql: Sql, gameId: number, identity: string): void {
  const game = readSummary(sql, gameId);
  if (!game) return;
  for (const playerId of membersOf(sql, gameId)) {
    const result = resultFor(game, playerId);
    markEnded(sql, gameId, playerId);
    countResult(sql, playerId, game, result);
    if (result === 'won') addScore(sql, playerId, hashOf(identity), game);
    if (game.daily !== null) endAttempt(sql, playerId, game.daily, game, result);
  }
}

/** Whoever has left their seat has lost. A duel at one keyboard counts as a draw. */
export function resultFor({ occupants, status, winner }: GameSummary, playerId: number): Result {
  if (!occupants.some((occupant) => playerIdOf(occupant) === playerId)) return 'lost';
  if (winner === null) return status === 'playing' ? 'draw' : status;
  const sharesKeyboard = occupants.every(
    (occupant) => occupant.kind === 'person' && (occupant.playerId ?? playerId) === playerId,
  );
  if (sharesKeyboard) return 'draw';
  return playerIdOf(occupants[winner]) === playerId ? 'won' : 'lost';
}
