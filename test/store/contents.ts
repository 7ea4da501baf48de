import type { Store } from '../../src/store/store.ts';

/** The clock and the daily boards of the stores in test/fixtures/stores. */
export const FIXTURE_TIME = Date.parse('2026-03-10T12:00:00Z');
export const FIXTURE_DATES = ['2026-03-09', '2026-03-10'];

/** All that can be read from a small store, as JSON. */
export function contentsOf({ players, settings, games, scores, statistics, daily }: Store) {
  const ids = new Set(players.list().flatMap(({ id }) => games.history(id).map((game) => game.id)));
  const stored = [...ids].sort((a, b) => a - b).flatMap((id) => games.load(id) ?? []);
  const levels = [...new Set(stored.map((game) => game.setup.identity))];
  return {
    players: players.list().map((player) => ({
      ...player,
      keys: players.keys(player.id),
      settings: settings.get(player.id),
      history: games.history(player.id),
      toContinue: games.toContinue(player.id)?.id ?? null,
      bests: levels.map((level) => scores.best(player.id, level)),
      totals: statistics.totals(player.id),
      days: statistics.days(player.id, 2),
      attempts: FIXTURE_DATES.map((date) => daily.attempt(player.id, date)?.status ?? null),
      streak: daily.streak(player.id),
    })),
    games: stored,
    leaderboards: levels.flatMap((level) =>
      [false, true].map((assisted) => scores.leaderboard(level, { assisted })),
    ),
    dailyLeaderboards: FIXTURE_DATES.map((date) => daily.leaderboard(date)),
  };
}
