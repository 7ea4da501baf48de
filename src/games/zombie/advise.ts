import type { Advice } from '../../core/game.ts';
import { DIRECTION_NAMES, STAY } from '../../core/grid.ts';
import { phrase } from '../../core/phrase.ts';
import { getsBitten } from './danger.ts';
import { distancesTo } from './paths.ts';
import { legalSteps } from './rules/advance.ts';
import { fruitCells, type State } from './state.ts';
import { stepsCloser } from './walk.ts';

export function advise(state: State): Advice {
  const steps = [...stepsCloser(state, distancesTo(state.level, fruitCells(state))), ...legalSteps(state)];
  const step = steps.find((candidate) => !getsBitten(state, candidate)) ?? STAY;
  const words = phrase(step === STAY ? 'zombie.advice.wait' : 'zombie.advice.step', {
    way: DIRECTION_NAMES[step],
  });
  return { moves: [String(step)], hopeless: false, words };
}
