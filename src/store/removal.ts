import { changeOccupant, NOBODY } from './game-rows.ts';
import { dropMember, gamesOf, gameToContinue, membersOf } from './members.ts';
import { playerById } from './player-rows.ts';
import { dropScores } from './ranking.ts';
import { type Sql, statement } from './sql.ts';

const DELETE_GAME = statement<{ levelId: number }>(
  'DELETE FROM games WHERE id = @gameId RETURNING level_id AS levelId',
);
const DELETE_UNUSED_LEVEL = statement(`
  DELETE FROM levels WHERE id = @levelId AND NOT EXISTS (SELECT 1 FROM games WHERE level_id = @levelId)`);
const DELETE_PLAYER = statement('DELETE FROM players WHERE id = @playerId');
const NEXT_OLDEST = statement<{ gameId: number; holdsBest: number }>(`
  SELECT game_id AS gameId, EXISTS (
    SELECT 1 FROM scores INDEXED BY scores_by_game
    WHERE game_id = members.game_id AND player_id = @playerId AND is_best
  ) AS holdsBest
  FROM members WHERE player_id = @playerId AND game_id > @after ORDER BY game_id LIMIT 1`);

/** Takes a game from one player's history, and from the store if it is in nobody else's. */
export function forgetGame(sql: Sql, gameId: number, playerId: number): void {
  dropScores(sql, playerId, gameId);
  dropMember(sql, gameId, playerId);
  if (membersOf(sql, gameId).length > 0) return;
  for (const { levelId } of sql.all(DELETE_GAME, { gameId })) sql.run(DELETE_UNUSED_LEVEL, { levelId });
}

/** With more than `most` games it removes only that many, leaves the player for next time, and returns false. */
export function removePlayer(sql: Sql, playerId: number, most = Number.POSITIVE_INFINITY): boolean {
  const games = gamesOf(sql, playerId);
  for (const gameId of games.slice(0, most)) {
    forgetGame(sql, gameId, playerId);
    changeOccupant(sql, gameId, playerId, NOBODY);
  }
  if (games.length > most) return false;
  sql.run(DELETE_PLAYER, { playerId });
  return true;
}

/** Returns how many games were dropped. */
export function trimGames(sql: Sql, playerId: number, limit: number): number {
  const spared = gameToContinue(sql, playerId);
  const isOver = (): boolean => (playerById(sql, playerId)?.kilobytes ?? 0) > limit;
  let dropped = 0;
  for (const spareBests of [true, false]) {
    let game = sql.get(NEXT_OLDEST, { playerId, after: 0 });
    for (; game && isOver(); game = sql.get(NEXT_OLDEST, { playerId, after: game.gameId })) {
      if (game.gameId === spared || (spareBests && game.holdsBest)) continue;
      forgetGame(sql, game.gameId, playerId);
      dropped++;
    }
  }
  return dropped;
}
