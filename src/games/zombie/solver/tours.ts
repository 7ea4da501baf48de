import type { Cell } from '../cell.ts';
import type { Level } from '../level.ts';
import { type Distances, distancesTo, UNREACHABLE } from '../paths.ts';
import type { Meter } from './meter.ts';

/** The table doubles with each fruit. At 16 it takes 4 MB. */
export const MOST_TOURED = 16;

/** A set of fruit, one bit each. */
export type FruitSet = number;

/** The shortest walk from any cell through any set of fruit, by the Held-Karp recurrence. */
export class Tours {
  readonly all: FruitSet;
  readonly toFruit: readonly Distances[];
  /** At `set * count + first`: the shortest walk that starts on `first` and visits the rest of `set`. */
  private readonly lengths: Int32Array;

  /** The table is incomplete if the meter runs out. */
  constructor(level: Level, fruit: readonly Cell[], meter: Meter) {
    const count = fruit.length;
    this.all = (1 << count) - 1;
    this.toFruit = fruit.map((cell) => distancesTo(level, [cell]));
    this.lengths = new Int32Array(count << count);
    const legs = fruit.map(() => new Int32Array(count));
    for (const [to, distances] of this.toFruit.entries()) {
      for (const [from, cell] of fruit.entries()) (legs[from] as Int32Array)[to] = distances.at(cell);
      if (!meter.charge(distances.found.length / 16)) return;
    }
    for (let set = 1; set <= this.all && meter.charge(1); set++) {
      for (let left = set; left !== 0; left &= left - 1) {
        const first = lowestOf(left);
        this.lengths[set * count + first] = this.shortest(legs[first] as Int32Array, set ^ (1 << first));
      }
    }
  }

  /** Steps from this cell to each fruit. */
  legsFrom(cell: Cell): Int32Array {
    return Int32Array.from(this.toFruit, (distances) => distances.at(cell));
  }

  /** The shortest walk through `set` from the cell that has these legs. */
  shortest(legs: Int32Array, set: FruitSet): number {
    const row = set * legs.length;
    let least = set === 0 ? 0 : UNREACHABLE;
    for (let left = set; left !== 0; left &= left - 1) {
      const first = lowestOf(left);
      least = Math.min(least, (legs[first] as number) + (this.lengths[row + first] as number));
    }
    return least;
  }
}

export function lowestOf(set: FruitSet): number {
  return 31 - Math.clz32(set & -set);
}
