// Choosing a step without the solver: for the weaker computer teammates, and for a hint when no win is found.
import type { Seat } from '../../../core/game.ts';
import { type Direction, STAY } from '../../../core/grid.ts';
import { type Distances, distancesTo, UNREACHABLE } from '../paths.ts';
import { advance, afterZombies, legalSteps } from '../rules/advance.ts';
import { fruitCells, heroOf, isStanding, isWon, type State } from '../state.ts';

// Costs are in steps of walking. A fruit outweighs any walk, a bite any fruit, and a fall any bites.
const FRUIT_WORTH = 2 * UNREACHABLE;
const BITE_COST = 10 * UNREACHABLE;
const FALL_COST = 100 * BITE_COST;

/** The equally good best steps of the hero to move: at least one. It keeps tables, so it serves one level. */
export type Lookahead = (state: State) => Direction[];

/** Makes for the nearest fruit by the way that costs least over `turns`. With no `caution`, bites are free. */
export function createLookahead(turns: number, caution = 1): Lookahead {
  const stepsToFruit = createFruitFinder();

  /** Summed over the turns, so that sooner is better than later. */
  function costOf(origin: State, state: State, step: Direction, turnsLeft: number): number {
    const seat = origin.toMove;
    let after = afterZombies(state, step);
    const eaten = origin.fruitLeft - after.fruitLeft;
    if (isWon(after)) return -FRUIT_WORTH * (eaten + 1) * turnsLeft;
    const walk = after.fruitLeft < state.fruitLeft ? 0 : stepsToFruit(after, seat);
    const cost = caution * BITE_COST * (after.bites - state.bites) - FRUIT_WORTH * eaten + walk;
    if (!isStanding(heroOf(after, seat))) return cost + caution * FALL_COST * turnsLeft;
    if (turnsLeft === 1) return cost;
    while (after.toMove !== seat) after = advance(after, STAY);
    return cost + Math.min(...legalSteps(after).map((next) => costOf(origin, after, next, turnsLeft - 1)));
  }

  return (state) => {
    const steps = legalSteps(state);
    const costs = steps.map((step) => costOf(state, state, step, turns));
    const least = Math.min(...costs);
    return steps.filter((_, index) => costs[index] === least);
  };
}

/** A hero's walk to the nearest fruit. Positions share their `taken` list until something is picked up. */
function createFruitFinder(): (state: State, seat: Seat) => number {
  const tables = new WeakMap<State['taken'], Distances>();
  return (state, seat) => {
    const toFruit = tables.get(state.taken) ?? distancesTo(state.level, fruitCells(state));
    tables.set(state.taken, toFruit);
    return toFruit.at(heroOf(state, seat).cell);
  };
}
