// The daily boards come from here: no number, and no order of rolls, may change.
import type { Size } from '../../../core/grid.ts';

/** What a board of one difficulty holds. */
export interface Grade {
  readonly size: Size;
  readonly fruit: number;
  /** Floor cells for each zombie of any kind. */
  readonly space: number;
  /** The kinds of zombie, dealt in this order and round again. */
  readonly kinds: string;
  /** From each entry, one letter is drawn: a tool, `^` for pits, `1` for trapdoors, or `-` for nothing. */
  readonly extras: readonly string[];
  /** How many turns longer than on an empty board the win must be, so that the zombies matter. */
  readonly detour: number;
}

export const GRADES: readonly Grade[] = [
  { size: { width: 18, height: 10 }, fruit: 4, space: 45, kinds: 'z', extras: [], detour: 0 },
  { size: { width: 20, height: 11 }, fruit: 5, space: 30, kinds: 'z', extras: ['^s'], detour: 0 },
  { size: { width: 22, height: 13 }, fruit: 6, space: 29, kinds: 'zzzpzz', extras: ['^1', 'sr'], detour: 1 },
  {
    size: { width: 24, height: 13 },
    fruit: 7,
    space: 20,
    kinds: 'zczzpzz',
    extras: ['^', '1-', 'sr'],
    detour: 2,
  },
  {
    size: { width: 26, height: 15 },
    fruit: 8,
    space: 17,
    kinds: 'zcpzzzp',
    extras: ['^', '1', 's', 'r'],
    detour: 3,
  },
];
