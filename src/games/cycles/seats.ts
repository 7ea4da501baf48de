import type { Seat } from '../../core/game.ts';

export const SEATS = [0, 1] as const;

/** One value for each seat. */
export type Pair<T> = readonly [T, T];

export function ofSeat<T>(pair: Pair<T>, seat: Seat): T {
  return seat === 0 ? pair[0] : pair[1];
}

export function withSeat<T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

export function rivalOf(seat: Seat): Seat {
  return 1 - seat;
}
