import type { Meter } from './meter.ts';
import type { FruitSet } from './tours.ts';

/** By set of fruit: the turns that some heroes need to eat it. */
export type TurnsBySet = Int32Array;

export interface Sharing {
  readonly turns: number;
  /** One a hero. */
  readonly shares: readonly FruitSet[];
}

const SPLITS_A_NODE = 256;

/** Shares out the fruit so that the slowest hero finishes soonest. Meaningless if the meter runs out. */
export function shareOut(heroes: readonly TurnsBySet[], all: FruitSet, meter: Meter): Sharing {
  // teams[n] is heroes 0 to n together. The whole team is only ever asked about all the fruit.
  const teams = heroes.slice(0, 1);
  for (const hero of heroes.slice(1, -1)) {
    const team = teams.at(-1) as TurnsBySet;
    const joined = new Int32Array(all + 1);
    for (let set = 1; set <= all && !meter.exhausted; set++) {
      const share = bestShare(hero, team, set, meter);
      joined[set] = Math.max(hero[share] as number, team[set ^ share] as number);
    }
    teams.push(joined);
  }
  const shares: FruitSet[] = [];
  let rest = all;
  for (let last = heroes.length - 1; last > 0; last--) {
    const share = bestShare(heroes[last] as TurnsBySet, teams[last - 1] as TurnsBySet, rest, meter);
    shares.unshift(share);
    rest ^= share;
  }
  shares.unshift(rest);
  return { shares, turns: Math.max(...heroes.map((hero, index) => hero[shares[index] as number] as number)) };
}

/** The part of `set` that `hero` should take, leaving the rest to `team`. */
function bestShare(hero: TurnsBySet, team: TurnsBySet, set: FruitSet, meter: Meter): FruitSet {
  let best = 0;
  let least = team[set] as number;
  let tried = 0;
  // Goes through every subset of `set`.
  for (let share = set; share !== 0; share = (share - 1) & set, tried++) {
    const own = hero[share] as number;
    if (own >= least || (team[set ^ share] as number) >= least) continue;
    best = share;
    least = Math.max(own, team[set ^ share] as number);
  }
  meter.charge(tried / SPLITS_A_NODE);
  return best;
}
