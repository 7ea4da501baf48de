import type { Seat } from '../../../core/game.ts';
import type { Cell } from '../cell.ts';
import { UNREACHABLE } from '../paths.ts';
import { fruitCells, heroOf, isStanding, isTaken, type State } from '../state.ts';
import { delayOf, type Guide, planBySurvivors, teamEstimate } from './guide.ts';
import type { Meter } from './meter.ts';
import { shareOut, type TurnsBySet } from './shares.ts';
import { type FruitSet, lowestOf, Tours } from './tours.ts';

/**
 * The guide for a few fruit, or null if the meter runs out. With no zombies about, a lone hero needs exactly
 * the turns that it says.
 */
export function createTourGuide(root: State, meter: Meter): Guide | null {
  const fruit = fruitCells(root);
  const pickups = fruit.map((cell) => root.level.pickupIndex[cell] as number);
  const tours = new Tours(root.level, fruit, meter);
  if (meter.exhausted) return null;
  const legsByCell = new Map<Cell, Int32Array>();

  function legsOf(state: State, seat: Seat): Int32Array {
    const { cell } = heroOf(state, seat);
    let legs = legsByCell.get(cell);
    if (!legs) {
      legs = tours.legsFrom(cell);
      legsByCell.set(cell, legs);
    }
    return legs;
  }

  function fruitLeft(state: State): FruitSet {
    let set = 0;
    for (let index = 0; index < pickups.length; index++) {
      if (!isTaken(state, pickups[index] as number)) set |= 1 << index;
    }
    return set;
  }

  function turnsBySet(seat: Seat): TurnsBySet {
    const legs = legsOf(root, seat);
    const turns = new Int32Array(tours.all + 1);
    for (let set = 1; set <= tours.all && meter.charge(1 / 16); set++) {
      turns[set] = delayOf(root, seat) + tours.shortest(legs, set);
    }
    return turns;
  }

  if (root.heroes.length === 1) {
    const shortest = (state: State): number => tours.shortest(legsOf(state, 0), fruitLeft(state));
    return { leastTurnsAtRoot: shortest(root), leastTurns: shortest, estimate: shortest };
  }

  const planFor = planBySurvivors((seats) => ({
    seats,
    ...shareOut(seats.map(turnsBySet), tours.all, meter),
  }));

  function estimate(state: State): number {
    const { seats, shares } = planFor(state);
    const left = fruitLeft(state);
    let longest = 0;
    let total = 0;
    for (const [index, seat] of seats.entries()) {
      const walk = tours.shortest(legsOf(state, seat), left & (shares[index] as number));
      if (walk > 0) longest = Math.max(longest, delayOf(state, seat) + walk);
      total += walk;
    }
    return teamEstimate(state, longest, total);
  }

  /** Somebody has to reach the most remote fruit. */
  function leastTurns(state: State): number {
    let most = 0;
    for (let left = fruitLeft(state); left !== 0; left &= left - 1) {
      let least = UNREACHABLE;
      for (let seat = 0; seat < state.heroes.length; seat++) {
        if (!isStanding(heroOf(state, seat))) continue;
        least = Math.min(least, delayOf(state, seat) + (legsOf(state, seat)[lowestOf(left)] as number));
      }
      most = Math.max(most, least);
    }
    return most;
  }

  return { leastTurnsAtRoot: planFor(root).turns, leastTurns, estimate };
}
