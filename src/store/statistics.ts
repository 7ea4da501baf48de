import { dateOf } from '../play/daily.ts';
import type { Context } from './context.ts';
import { DAY_MS } from './dates.ts';
import { type Sql, statement } from './sql.ts';
import type { GameSummary, Result, Statistics, Totals } from './store.ts';

const TOTALS = statement<Totals>(`
  SELECT game, played, won, lost, moves FROM totals WHERE player_id = @playerId ORDER BY game`);
const DAYS = statement<{ date: string; played: number }>(`
  SELECT date, played FROM days WHERE player_id = @playerId AND date >= @since`);
const ADD_TO_TOTALS = statement(`
  INSERT INTO totals VALUES (@playerId, @game, @played, @won, @lost, @moves)
  ON CONFLICT DO UPDATE SET played = played + @played, won = won + @won, lost = lost + @lost, moves = moves + @moves`);
const ADD_TO_DAY = statement(`
  INSERT INTO days VALUES (@playerId, @date, @played) ON CONFLICT DO UPDATE SET played = played + @played`);

export function storedStatistics({ database, now }: Context): Statistics {
  return {
    totals: (playerId) =>
      database.read([], (sql) => sql.all(TOTALS, { playerId }).map((row) => ({ ...row }))),
    days(playerId, count) {
      const today = now();
      const dates = Array.from({ length: count }, (_, index) => dateOf(today - (count - 1 - index) * DAY_MS));
      const rows = database.read([], (sql) => sql.all(DAYS, { playerId, since: dates[0] ?? null }));
      const played = new Map(rows.map((row) => [row.date, row.played]));
      return dates.map((date) => ({ date, played: played.get(date) ?? 0 }));
    },
  };
}

export function countResult(sql: Sql, playerId: number, game: GameSummary, result: Result): void {
  const won = Number(result === 'won');
  const lost = Number(result === 'lost');
  sql.run(ADD_TO_TOTALS, { playerId, game: game.game, played: 1, won, lost, moves: game.moveCount });
  sql.run(ADD_TO_DAY, { playerId, date: dateOf(game.playedAt), played: 1 });
}

export function mergeStatistics(sql: Sql, from: number, into: number): void {
  for (const row of sql.all(TOTALS, { playerId: from })) sql.run(ADD_TO_TOTALS, { ...row, playerId: into });
  for (const row of sql.all(DAYS, { playerId: from, since: '' }))
    sql.run(ADD_TO_DAY, { ...row, playerId: into });
}
