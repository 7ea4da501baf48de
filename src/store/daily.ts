import type { Status } from '../core/game.ts';
import { dateOf } from '../play/daily.ts';
import type { Context } from './context.ts';
import { dayBefore } from './dates.ts';
import { readSummary } from './game-rows.ts';
import { addScore, dropScores } from './ranking.ts';
import { leaders } from './scores.ts';
import { type Sql, statement } from './sql.ts';
import type { Daily, GameSummary, Result } from './store.ts';

type Attempt = {
  readonly playerId: number;
  readonly date: string;
  readonly gameId: number;
  readonly status: Status;
  /** The run of wins that ends on this date. Above 0 exactly when the day was won unassisted. */
  readonly streak: number;
};

const SELECT_ATTEMPTS = `
  SELECT player_id AS playerId, date, game_id AS gameId, status, streak FROM attempts WHERE player_id = @playerId`;

const ON_DATE = statement<Attempt>(`${SELECT_ATTEMPTS} AND date = @date`);
const SINCE = statement<Attempt>(`${SELECT_ATTEMPTS} AND date >= @date ORDER BY date`);
const LONGEST = statement<Attempt>(`${SELECT_ATTEMPTS} ORDER BY streak DESC LIMIT 1`);
const PUT = statement('REPLACE INTO attempts VALUES (@playerId, @date, @gameId, @status, @streak)');
const MAKE_PRACTICE = statement('UPDATE games SET daily = NULL WHERE id = @gameId');

export function storedDaily({ database, backlog, now }: Context): Daily {
  return {
    attempt(playerId, date) {
      backlog.flush();
      return database.read(null, (sql) => {
        const attempt = sql.get(ON_DATE, { playerId, date });
        return attempt ? { status: attempt.status, game: readSummary(sql, attempt.gameId) } : null;
      });
    },
    streak: (playerId) =>
      database.read({ current: 0, best: 0 }, (sql) => ({
        current: currentStreak(sql, playerId, dateOf(now())),
        best: sql.get(LONGEST, { playerId })?.streak ?? 0,
      })),
    leaderboard: (date, limit) => database.read([], (sql) => leaders(sql, date, { limit })),
  };
}

export function hasAttempted(sql: Sql, playerId: number, date: string): boolean {
  return sql.get(ON_DATE, { playerId, date }) !== undefined;
}

export function claimAttempt(sql: Sql, playerId: number, date: string, gameId: number): void {
  sql.run(PUT, { playerId, date, gameId, status: 'playing', streak: 0 });
}

export function endAttempt(
  sql: Sql,
  playerId: number,
  date: string,
  game: GameSummary,
  result: Result,
): void {
  if (sql.get(ON_DATE, { playerId, date })?.gameId !== game.id) return;
  const counts = result === 'won' && !game.assisted;
  sql.run(PUT, { playerId, date, gameId: game.id, status: result, streak: Number(counts) });
  if (!counts) return;
  addScore(sql, playerId, date, game);
  recountStreaks(sql, playerId, date);
}

/** Where both have tried a day's board, the first attempt counts and the other becomes practice. */
export function mergeAttempts(sql: Sql, from: number, into: number): void {
  const attempts = sql.all(SINCE, { playerId: from, date: '' });
  for (const theirs of attempts) {
    const own = sql.get(ON_DATE, { playerId: into, date: theirs.date });
    const [first, second] = own && own.gameId <= theirs.gameId ? [own, theirs] : [theirs, own];
    sql.run(PUT, { ...first, playerId: into });
    if (!second || second.gameId === first.gameId) continue;
    sql.run(MAKE_PRACTICE, { gameId: second.gameId });
    dropScores(sql, second.playerId, second.gameId, second.date);
  }
  if (attempts[0]) recountStreaks(sql, into, attempts[0].date);
}

function currentStreak(sql: Sql, playerId: number, today: string): number {
  const attempt = sql.get(ON_DATE, { playerId, date: today });
  if (attempt && attempt.status !== 'playing') return attempt.streak;
  return streakBefore(sql, playerId, today);
}

function streakBefore(sql: Sql, playerId: number, date: string): number {
  return sql.get(ON_DATE, { playerId, date: dayBefore(date) })?.streak ?? 0;
}

/** Later days too, since an attempt that is finished late can join two runs. */
function recountStreaks(sql: Sql, playerId: number, date: string): void {
  for (const attempt of sql.all(SINCE, { playerId, date })) {
    if (attempt.streak > 0)
      sql.run(PUT, { ...attempt, streak: streakBefore(sql, playerId, attempt.date) + 1 });
  }
}
