import type { Seat } from '../../../core/game.ts';
import { UNREACHABLE } from '../paths.ts';
import { heroOf, isStanding, type State } from '../state.ts';
import { delayOf, type Guide, planBySurvivors, teamEstimate } from './guide.ts';
import type { Meter } from './meter.ts';
import { shareOut, type TurnsBySet } from './shares.ts';
import { lowestOf, Tours } from './tours.ts';

const SETS_A_NODE = 16;

/**
 * The guide for a few fruit, or null if the meter runs out. With no zombies about, a lone hero needs exactly
 * the turns that it says.
 */
export function createTourGuide(root: State, meter: Meter): Guide | null {
  const tours = new Tours(root, meter);
  if (meter.exhausted) return null;
  if (root.heroes.length > 1) return createTeamGuide(root, tours, meter);
  const walkLeft = (state: State): number => tours.walkLeft(state);
  return { leastTurnsAtRoot: walkLeft(root), leastTurns: walkLeft, estimate: walkLeft };
}

function createTeamGuide(root: State, tours: Tours, meter: Meter): Guide {
  const legsOf = (state: State, seat: Seat): Int32Array => tours.legsFrom(heroOf(state, seat).cell);

  function turnsBySet(seat: Seat): TurnsBySet {
    const legs = legsOf(root, seat);
    const turns = new Int32Array(tours.all + 1);
    for (let set = 1; set <= tours.all && meter.charge(1 / SETS_A_NODE); set++) {
      turns[set] = delayOf(root, seat) + tours.shortest(legs, set);
    }
    return turns;
  }

  const planFor = planBySurvivors((seats) => ({
    seats,
    ...shareOut(seats.map(turnsBySet), tours.all, meter),
  }));

  function estimate(state: State): number {
    const { seats, shares } = planFor(state);
    const left = tours.fruitLeft(state);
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
    for (let left = tours.fruitLeft(state); left !== 0; left &= left - 1) {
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
