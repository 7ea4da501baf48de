import type { Position } from '../../core/grid.ts';
import type { Heading } from './heading.ts';
import type { Pair } from './seats.ts';

export const RULE_SETS = ['growing', 'simultaneous'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const FLOOR = ' ';
export const WALL = '#';
/** The letter under each seat's cycle. */
export const HEADS: Pair<string> = ['1', '2'];

export interface Cycle extends Position {
  readonly heading: Heading;
}

export interface Arena {
  readonly rules: RuleSet;
  /** Of equal length, one letter a cell. */
  readonly rows: readonly string[];
  readonly cycles: Pair<Cycle>;
}

/** Undefined off the board. */
export function letterAt(rows: readonly string[], { row, col }: Position): string | undefined {
  return rows[row]?.[col];
}
