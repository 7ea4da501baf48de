import { EAST, NORTH, SOUTH, type Way, WEST } from '../../../../core/way.ts';

/** The ways by which a line leaves a character, one bit each. */
export type Joins = number;

export function joinOf(way: Way): Joins {
  return 1 << way;
}

export const UPRIGHT = joinOf(NORTH) | joinOf(SOUTH);
export const ACROSS = joinOf(EAST) | joinOf(WEST);
export const TOP_LEFT = joinOf(EAST) | joinOf(SOUTH);
export const TOP_RIGHT = joinOf(WEST) | joinOf(SOUTH);
export const BOTTOM_LEFT = joinOf(EAST) | joinOf(NORTH);
export const BOTTOM_RIGHT = joinOf(WEST) | joinOf(NORTH);
