import type { Score, Status } from '../core/game.ts';
import type { Job } from './thinking.ts';

const DAILY_GAME = 'zombie';
/** From Sunday. The week starts gently and builds to Saturday. */
const DIFFICULTY_BY_WEEKDAY = [3, 2, 2, 3, 3, 4, 4];

/** The UTC date, as `2026-01-31`. */
export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dailyId(date: string): string {
  return `daily/${date}`;
}

export function dailyTitle(date: string): string {
  return `Daily ${date}`;
}

/** Everyone's board for a date comes from this request, so it can never change. */
export function dailyJob(date: string): Job & { kind: 'generate' } {
  const difficulty = DIFFICULTY_BY_WEEKDAY[new Date(date).getUTCDay()] ?? 3;
  return {
    kind: 'generate',
    game: DAILY_GAME,
    request: { seed: Number(date.replaceAll('-', '')), difficulty },
  };
}

/** Says how it went, and nothing of the board or the route. */
export function shareLine(date: string, status: Status, score: Score | null, streak: number): string {
  if (status !== 'won' || !score) return `zombie-tui ${date}: played, and lost`;
  const stars = '*'.repeat(score.stars ?? 1).padEnd(3, '-');
  return `zombie-tui ${date}: ${stars} in ${score.turns} turns, streak ${streak}`;
}
