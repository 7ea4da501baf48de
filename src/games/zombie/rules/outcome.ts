import type { Outcome } from '../../../core/game.ts';
import { type Phrase, phrase } from '../../../core/phrase.ts';
import { isLost, isWon, type State } from '../state.ts';

/** One for the win, a second if it was unbitten, and a third if that was also within par. */
function starsOf({ level, bites, turn }: State): number | null {
  if (level.par === null) return null;
  if (bites > 0) return 1;
  return turn <= level.par ? 3 : 2;
}

export function outcome(state: State): Outcome | null {
  const { turn: turns, bites, fruitLeft } = state;
  if (isWon(state)) {
    const score = { faults: bites, turns, stars: starsOf(state) };
    return { status: 'won', winner: null, summary: praise(state), score };
  }
  if (!isLost(state)) return null;
  const summary = [phrase('zombie.lost', { turns, count: fruitLeft }, 'bad')];
  return { status: 'lost', winner: null, summary, score: null };
}

function praise(state: State): Phrase[] {
  const { turn: turns, bites: count, level } = state;
  const result = phrase(count === 0 ? 'zombie.wonUnbitten' : 'zombie.won', { turns, count }, 'good');
  if (level.par === null) return [result];
  const verdict = count === 0 && turns < level.par ? 'zombie.underPar' : `zombie.stars${starsOf(state)}`;
  return [result, phrase(verdict, { par: level.par })];
}
