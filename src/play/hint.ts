import type { Seat } from '../core/game.ts';
import { type Phrase, phrase } from '../core/phrase.ts';
import type { Match } from './match.ts';
import type { EarlierState, Hint, Job, Thinker } from './thinking.ts';

/** With starting a thread and drawing, a hint then shows within 300 ms. */
const QUICK_MS = 150;
const THOROUGH_MS = 1500;
const MOVES_BACK = [1, 2, 3, 5, 8, 13, 21, 34];

export interface ShownHint {
  /** Null if no hint could be had. */
  readonly moves: readonly string[] | null;
  readonly words: readonly Phrase[];
  /** False while a longer search goes on, whose answer will take this one's place. */
  readonly final: boolean;
}

/**
 * Shows a quick hint, and where that is not the last word, a thorough one after it. The game is assisted from
 * the first. Returns the function that calls the thinking off.
 */
export function giveHint(
  match: Match,
  seat: Seat,
  thinker: Thinker,
  show: (hint: ShownHint) => void,
): () => void {
  const job = { kind: 'hint', game: match.level.game.id, state: match.now.state, seat } as const;
  const think = (
    more: Pick<Job & { kind: 'hint' }, 'ms' | 'earlier'>,
    done: (hint: Hint) => void,
  ): (() => void) =>
    thinker.think({ ...job, ...more }, done, (error) => {
      const words = [...(quick?.words ?? []), phrase('shell.no-hint', { why: error.message })];
      show({ moves: quick?.moves ?? null, words, final: true });
    });
  let quick: ShownHint | undefined;
  let cancel = think({ ms: QUICK_MS, earlier: [] }, (hint) => {
    const final = !hint.advice.hopeless && !hint.advice.tentative;
    quick = { moves: hint.advice.moves, words: [hint.advice.words], final };
    match.markAssisted();
    show(final ? quick : { ...quick, words: [...quick.words, phrase('shell.still-looking')] });
    if (final) return;
    cancel = think({ ms: THOROUGH_MS, earlier: earlierStates(match) }, (thorough) => {
      show({ moves: thorough.advice.moves, words: wordsOf(thorough), final: true });
    });
  });
  return () => cancel();
}

function earlierStates({ timeline, now }: Match): EarlierState[] {
  const steps = [...MOVES_BACK.filter((back) => back < now.moves), now.moves].filter((back) => back > 0);
  return steps.map((movesBack) => ({
    movesBack,
    state: timeline.momentAt(timeline.cursor - movesBack).state,
  }));
}

function wordsOf({ advice, winBack }: Hint): Phrase[] {
  if (!advice.hopeless) return [advice.words];
  return [
    advice.words,
    winBack === null ? phrase('shell.no-win') : phrase('shell.win-back', { count: winBack }),
  ];
}
