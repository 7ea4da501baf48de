import type { Context } from './context.ts';
import { readSummary } from './game-rows.ts';
import { hashOf } from './hash.ts';
import { publicName } from './player-rows.ts';
import { IN_TABLE, opponentIn, RANK_ORDER } from './ranking.ts';
import { type Sql, statement } from './sql.ts';
import type { GameSummary, LevelBest, Opponent, ScoreQuery, ScoreRow, Scores } from './store.ts';

interface Ranked {
  readonly playerId: number;
  readonly gameId: number;
}

const USUAL_ROWS = 10;

const LEADERS = statement<Ranked>(`
  SELECT player_id AS playerId, game_id AS gameId FROM scores CROSS JOIN players ON players.id = player_id
  WHERE board = @board AND assisted = @assisted AND is_best AND NOT banned ORDER BY ${RANK_ORDER} LIMIT @limit`);
const OWN = statement<Ranked>(`
  SELECT player_id AS playerId, game_id AS gameId FROM scores WHERE ${IN_TABLE} ORDER BY ${RANK_ORDER} LIMIT @limit`);
const MOST_STARS = statement<{ stars: number | null }>(`
  SELECT stars FROM scores WHERE ${IN_TABLE} ORDER BY stars DESC LIMIT 1`);

export function storedScores({ database }: Context): Scores {
  return {
    leaderboard: (identity, query = {}) => database.read([], (sql) => leaders(sql, hashOf(identity), query)),
    ofPlayer: (playerId, identity, query = {}) =>
      database.read([], (sql) => ownScores(sql, playerId, hashOf(identity), query)),
    best: (playerId, identity) => database.read(null, (sql) => levelBest(sql, playerId, hashOf(identity))),
  };
}

export function leaders(sql: Sql, board: string, query: ScoreQuery): ScoreRow[] {
  return sql.all(LEADERS, { board, ...parametersOf(query) }).flatMap((row) => scoreRow(sql, row) ?? []);
}

function ownScores(sql: Sql, playerId: number, board: string, query: ScoreQuery): ScoreRow[] {
  return sql.all(OWN, { playerId, board, ...parametersOf(query) }).flatMap((row) => scoreRow(sql, row) ?? []);
}

function levelBest(sql: Sql, playerId: number, board: string): LevelBest | null {
  for (const assisted of [false, true]) {
    const [result] = ownScores(sql, playerId, board, { assisted, limit: 1 });
    if (!result) continue;
    const most = sql.get(MOST_STARS, { playerId, board, assisted: Number(assisted) });
    return { result, stars: most?.stars ?? null };
  }
  return null;
}

function parametersOf({ assisted = false, limit = USUAL_ROWS }: ScoreQuery): Record<string, number> {
  return { assisted: Number(assisted), limit };
}

function scoreRow(sql: Sql, { playerId, gameId }: Ranked): ScoreRow | null {
  const game = readSummary(sql, gameId);
  if (!game?.score) return null;
  const { seed, score, assisted, playedAt: at } = game;
  const name = publicName(sql, playerId);
  return { playerId, name, gameId, seed, ...score, assisted, opponent: publicOpponent(sql, game), at };
}

function publicOpponent(sql: Sql, game: GameSummary): Opponent | null {
  const opponent = opponentIn(game);
  return opponent?.kind === 'person'
    ? { kind: 'person', name: publicName(sql, opponent.playerId) }
    : opponent;
}
