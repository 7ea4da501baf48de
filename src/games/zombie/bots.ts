// Simple players, for measuring how hard a level is and for the weaker computer teammates.
import type { Dice } from '../../core/dice.ts';
import type { Seat } from '../../core/game.ts';
import { type Direction, STAY } from '../../core/grid.ts';
import { type Distances, distancesTo, UNREACHABLE } from './paths.ts';
import { advance, afterZombies, legalSteps } from './rules/advance.ts';
import { fruitCells, heroOf, isOver, isStanding, isWon, type State } from './state.ts';

/** Chooses a legal step for the hero whose move it is. A bot serves one level. */
export type Bot = (state: State) => Direction;

const BITE_COST = 10 * UNREACHABLE;
const FRUIT_WORTH = 2 * UNREACHABLE;
const FALL_COST = 100 * BITE_COST;

/** Walks to the nearest fruit and takes no notice of zombies, except to get past one in her way. */
export function nearestFruitBot(dice?: Dice): Bot {
  return createBot(dice, 1, { bite: 0, fall: 0 });
}

/** Makes for the nearest fruit by the way that costs the fewest bites over the next few turns. */
export function lookaheadBot(dice?: Dice, turns = 2): Bot {
  return createBot(dice, turns, { bite: BITE_COST, fall: FALL_COST });
}

function createBot(dice: Dice | undefined, turns: number, fear: { bite: number; fall: number }): Bot {
  const stepsToFruit = createFruitFinder();

  /** Summed over the turns, so that sooner is better than later. */
  function costOf(origin: State, state: State, step: Direction, turnsLeft: number): number {
    const seat = origin.toMove;
    let after = afterZombies(state, step);
    const eaten = origin.fruitLeft - after.fruitLeft;
    if (isWon(after)) return -FRUIT_WORTH * (eaten + 1) * turnsLeft;
    const walk = after.fruitLeft < state.fruitLeft ? 0 : stepsToFruit(after, seat);
    const cost = fear.bite * (after.bites - state.bites) - FRUIT_WORTH * eaten + walk;
    if (!isStanding(heroOf(after, seat))) return cost + fear.fall * turnsLeft;
    if (turnsLeft === 1) return cost;
    while (after.toMove !== seat) after = advance(after, STAY);
    return cost + Math.min(...legalSteps(after).map((next) => costOf(origin, after, next, turnsLeft - 1)));
  }

  return (state) => cheapestStep(state, dice, (step) => costOf(state, state, step, turns));
}

/** Plays until the game ends or has lasted `mostTurns`. */
export function playOut(from: State, bot: Bot, mostTurns: number): State {
  let state = from;
  while (!isOver(state) && state.turn < mostTurns) state = advance(state, bot(state));
  return state;
}

/** Dice break ties, so that a level with a fixed seed still gives many different games. */
function cheapestStep(state: State, dice: Dice | undefined, costOf: (step: Direction) => number): Direction {
  const steps = legalSteps(state);
  const costs = steps.map(costOf);
  const least = Math.min(...costs);
  const ties = steps.filter((_, index) => costs[index] === least);
  return dice ? dice.pick(ties) : (ties[0] as Direction);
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
