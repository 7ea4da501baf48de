import { type Direction, STAY } from '../../core/grid.ts';
import { type Phrase, phrase } from '../../core/phrase.ts';
import { type Cell, neighbour } from './cell.ts';
import { getsBitten, isHunted } from './danger.ts';
import { landingOf } from './level.ts';
import { type Distances, distancesTo, UNREACHABLE } from './paths.ts';
import { advance, legalSteps } from './rules/advance.ts';
import { heroOf, isOver, type State, zombieAt } from './state.ts';

/** Keeps one key press quick on a crowded board: steps times zombies. */
const MOST_WORK = 100_000;

export interface Walk {
  readonly steps: readonly Direction[];
  /** Why it stopped short. */
  readonly notice?: Phrase;
}

/** Steps that bring her closer without spending a dodge or a swing, straight ones first. */
export function stepsCloser(state: State, distances: Distances): Direction[] {
  const { cell } = heroOf(state, state.toMove);
  return legalSteps(state).filter((step) => {
    const target = neighbour(cell, step);
    const closer = distances.at(landingOf(state.level, target)) < distances.at(cell);
    return step !== STAY && closer && !zombieAt(state, target);
  });
}

/**
 * Walks to the nearest goal. It never steps into a bite, and it ends as soon as a zombie is after her. In a
 * team it is one step long, because the move then passes on.
 */
export function walk(from: State, goals: readonly Cell[]): Walk {
  const distances = distancesTo(from.level, goals);
  const stepsToGo = (state: State): number => distances.at(heroOf(state, from.toMove).cell);
  if (stepsToGo(from) === UNREACHABLE) return { steps: [], notice: phrase('zombie.walk.noWay') };
  const steps: Direction[] = [];
  let state = from;
  while (stepsToGo(state) > 0 && state.toMove === from.toMove && !isOver(state)) {
    if (steps.length > 0 && isHunted(state)) return { steps, notice: phrase('zombie.walk.hunted') };
    if (steps.length * state.zombies.length > MOST_WORK) break;
    const closer = stepsCloser(state, distances);
    const step = closer.find((candidate) => !getsBitten(state, candidate));
    if (step === undefined) {
      return { steps, notice: phrase(closer.length > 0 ? 'zombie.walk.danger' : 'zombie.walk.blocked') };
    }
    steps.push(step);
    state = advance(state, step);
  }
  return { steps };
}
