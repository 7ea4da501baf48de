import type { Seat } from '../../core/game.ts';
import type { Position, Size } from '../../core/grid.ts';
import { HEADINGS, type Heading } from './heading.ts';

export const RULE_SETS = ['growing', 'simultaneous'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const SEATS = [0, 1] as const;
export type Pair<T> = readonly [T, T];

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

export type Obstacle = 'wall' | 'edge' | 'own' | 'trail' | 'cycle';

/** An arena in play. Rows are strings so that a move copies one row and shares the rest. */
export interface Race extends Arena {
  readonly seed: number;
  readonly round: number;
  readonly toMove: Seat;
  /** In the turn of `toMove`. */
  readonly movesLeft: number;
  /** Cells ridden by each seat. */
  readonly ridden: Pair<number>;
  /** The first move of a simultaneous pair, until the second arrives. */
  readonly sealed: Heading | null;
  readonly crashes: Pair<Obstacle | null>;
}

export function ofSeat<T>(pair: Pair<T>, seat: Seat): T {
  return seat === 0 ? pair[0] : pair[1];
}

export function withSeat<T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

export function rivalOf(seat: Seat): Seat {
  return 1 - seat;
}

export function isOver(race: Race): boolean {
  return race.crashes.some((crash) => crash !== null);
}

/** Undefined off the board. */
export function letterAt(rows: readonly string[], { row, col }: Position): string | undefined {
  return rows[row]?.[col];
}

/** A trail cell keeps the heading by which its cycle left: small for seat 0, capital for seat 1. */
export function trailLetter(seat: Seat, exit: Heading): string {
  return seat === 0 ? exit : exit.toUpperCase();
}

export function readTrail(letter: string): { readonly seat: Seat; readonly exit: Heading } | null {
  const exit = HEADINGS.find((heading) => heading === letter.toLowerCase());
  return exit ? { seat: exit === letter ? 0 : 1, exit } : null;
}

/** What the cycle of `seat` would hit in a cell. Null if the cell is free. */
export function obstacleAt(rows: readonly string[], cell: Position, seat: Seat): Obstacle | null {
  const letter = letterAt(rows, cell);
  if (letter === FLOOR) return null;
  if (letter === undefined) return 'edge';
  if (letter === WALL) return 'wall';
  if (letter === ofSeat(HEADS, rivalOf(seat))) return 'cycle';
  return readTrail(letter)?.seat === rivalOf(seat) ? 'trail' : 'own';
}

export function sizeOf(rows: readonly string[]): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}
