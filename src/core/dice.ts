// Stored games replay through these functions, so their results can never change.

const TWO_TO_THE_32 = 2 ** 32;

/** Folds a word into a hash so that every input bit reaches every output bit. */
function stir(hash: number, word: number): number {
  let mixed = (hash ^ word) + 0x9e3779b9;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return mixed ^ (mixed >>> 15);
}

/** A number from 0 to `sides - 1` that depends on nothing but the seed, the turn and who rolls. */
export function roll(seed: number, turn: number, roller: number, sides: number): number {
  const high = (seed / TWO_TO_THE_32) | 0;
  const mixed = stir(stir(stir(stir(0, high), seed | 0), turn), roller);
  // The high word goes in again, or every large seed would roll as some 32-bit one, which can be searched for.
  const hash = (high === 0 ? mixed : stir(mixed, high)) >>> 0;
  return Math.floor((hash / TWO_TO_THE_32) * sides);
}

/** A repeatable run of rolls, for generators and simulated players. */
export interface Dice {
  /** From 0 to `sides - 1`. */
  below(sides: number): number;
  /** From `least` to `most`, both included. */
  between(least: number, most: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

export function createDice(seed: number, stream = 0): Dice {
  let rolled = 0;
  const below = (sides: number): number => roll(seed, rolled++, stream, sides);
  return {
    below,
    between: (least, most) => least + below(most - least + 1),
    pick<T>(items: readonly T[]): T {
      return items[below(items.length)] as T;
    },
    shuffled<T>(items: readonly T[]): T[] {
      const left = [...items];
      for (let last = left.length - 1; last > 0; last--) {
        const chosen = below(last + 1);
        [left[last], left[chosen]] = [left[chosen] as T, left[last] as T];
      }
      return left;
    },
  };
}
