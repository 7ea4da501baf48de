import type { Seat } from '../core/game.ts';
import { type Phrase, phrase } from '../core/phrase.ts';
import type { Match } from './match.ts';
import type { EarlierState, Hint, Job } from './thinking.ts';

/** With starting a thread and drawing, a hint then shows within 300 ms. */
const HINT_MS = 170;
const MOVES_BACK = [1, 2, 3, 5, 8, 13, 21, 34];

export function hintJob(match: Match, seat: Seat): Job & { kind: 'hint' } {
  const { timeline, now, level } = match;
  const steps = [...MOVES_BACK.filter((back) => back < now.moves), now.moves].filter((back) => back > 0);
  const earlier: EarlierState[] = steps.map((movesBack) => ({
    movesBack,
    state: timeline.momentAt(timeline.cursor - movesBack).state,
  }));
  return { kind: 'hint', game: level.game.id, state: now.state, seat, earlier, ms: HINT_MS };
}

export function wordsOfHint({ advice, winBack }: Hint): Phrase[] {
  if (!advice.hopeless) return [advice.words];
  const lookBack =
    winBack === null ? phrase('shell.no-win-back') : phrase('shell.win-back', { count: winBack });
  return [advice.words, lookBack];
}
