// Writes the `scores` table. scores.ts reads it.
import type { Occupant } from '../play/record.ts';
import { playerIdOf, readSummary } from './game-rows.ts';
import { gamesOf } from './members.ts';
import { type Sql, statement } from './sql.ts';
import type { GameSummary } from './store.ts';

/** One player's results of one kind on one board. The first of them is marked `is_best`. */
type Table = { readonly playerId: number; readonly board: string; readonly assisted: number };

export const RANK_ORDER = 'strength DESC, faults, turns, at, game_id';
export const IN_TABLE = 'player_id = @playerId AND board = @board AND assisted = @assisted';
const SELECT_TABLES = 'SELECT player_id AS playerId, board, assisted, game_id AS gameId FROM scores';

const ADD = statement(`
  INSERT INTO scores (player_id, board, assisted, strength, faults, turns, at, game_id, stars)
  VALUES (@playerId, @board, @assisted, @strength, @faults, @turns, @at, @gameId, @stars)`);
const FIRST = statement<{ gameId: number; isBest: number }>(`
  SELECT game_id AS gameId, is_best AS isBest FROM scores WHERE ${IN_TABLE} ORDER BY ${RANK_ORDER} LIMIT 1`);
// Without the hints the planner walks all of the table's rows by the primary key.
const UNMARK = statement(
  `UPDATE scores INDEXED BY scores_one_best SET is_best = 0 WHERE ${IN_TABLE} AND is_best`,
);
const OF_GAME_AND_BOARD = 'game_id = @gameId AND player_id = @playerId AND board = @board';
const MARK = statement(`UPDATE scores INDEXED BY scores_by_game SET is_best = 1 WHERE ${OF_GAME_AND_BOARD}`);
const DROP = statement(`DELETE FROM scores INDEXED BY scores_by_game WHERE ${OF_GAME_AND_BOARD}`);
const MOVE = statement(`
  UPDATE OR IGNORE scores INDEXED BY scores_by_game SET player_id = @into, is_best = 0 WHERE ${OF_GAME_AND_BOARD}`);
const OF_GAME = statement<Table & { gameId: number }>(`
  ${SELECT_TABLES} WHERE game_id = @gameId AND player_id = @playerId`);
const OF_PLAYER = statement<Table & { gameId: number }>(`${SELECT_TABLES} WHERE player_id = @playerId`);

/** Whom the winner beat. Null in a game without rivals. */
export function opponentIn({ occupants, winner }: GameSummary): Occupant | null {
  return winner === null ? null : (occupants.find((_, seat) => seat !== winner) ?? null);
}

export function addScore(sql: Sql, playerId: number, board: string, game: GameSummary): void {
  if (!game.score) return;
  const { faults, turns, stars } = game.score;
  const opponent = opponentIn(game);
  // A person's strength is unknown, and two friends can arrange a win, so computers rank above them.
  const strength = opponent?.kind === 'computer' ? opponent.strength : 0;
  const table = { playerId, board, assisted: Number(game.assisted) };
  sql.run(ADD, { ...table, strength, faults, turns, stars, at: game.playedAt, gameId: game.id });
  markBest(sql, table);
}

/** From every board, unless one is named. */
export function dropScores(sql: Sql, playerId: number, gameId: number, onlyBoard?: string): void {
  for (const table of sql.all(OF_GAME, { gameId, playerId })) {
    if (onlyBoard !== undefined && table.board !== onlyBoard) continue;
    sql.run(DROP, { gameId, playerId, board: table.board });
    markBest(sql, table);
  }
}

/** Expects the games' occupants to name `into` already. Wins of one over the other cease to rank. */
export function mergeScores(sql: Sql, from: number, into: number): void {
  for (const { board, assisted, gameId } of sql.all(OF_PLAYER, { playerId: from })) {
    sql.run(MOVE, { gameId, playerId: from, board, into });
    markBest(sql, { playerId: into, board, assisted });
  }
  for (const gameId of gamesOf(sql, from)) {
    const game = readSummary(sql, gameId);
    if (game && playerIdOf(opponentIn(game)) === into) dropScores(sql, into, gameId);
  }
}

function markBest(sql: Sql, { playerId, board, assisted }: Table): void {
  const first = sql.get(FIRST, { playerId, board, assisted });
  if (!first || first.isBest) return;
  sql.run(UNMARK, { playerId, board, assisted });
  sql.run(MARK, { gameId: first.gameId, playerId, board });
}
