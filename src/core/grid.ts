export interface Position {
  readonly row: number;
  readonly col: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A place on the numeric keypad: 8 is north, 3 south-east, and 5 stays put. */
export type Direction = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;

export const STAY = 5;
export const FOUR_DIRECTIONS: readonly Direction[] = [8, 6, 2, 4];
export const EIGHT_DIRECTIONS: readonly Direction[] = [8, 9, 6, 3, 2, 1, 4, 7];

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = {
  1: 'south-west',
  2: 'south',
  3: 'south-east',
  4: 'west',
  5: 'here',
  6: 'east',
  7: 'north-west',
  8: 'north',
  9: 'north-east',
};

export function rowStep(direction: Direction): number {
  return 1 - Math.floor((direction - 1) / 3);
}

export function colStep(direction: Direction): number {
  return ((direction - 1) % 3) - 1;
}

export function step(from: Position, direction: Direction): Position {
  return { row: from.row + rowStep(direction), col: from.col + colStep(direction) };
}

/** The step that closes both differences, taking the sign of each. */
export function directionTo(from: Position, to: Position): Direction {
  return (STAY - 3 * Math.sign(to.row - from.row) + Math.sign(to.col - from.col)) as Direction;
}

/** The larger of the row and column differences. */
export function distance(a: Position, b: Position): number {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));
}

/** Of rows that are equally long, with one letter a cell. */
export function sizeOf(rows: readonly string[]): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export function contains(size: Size, { row, col }: Position): boolean {
  return row >= 0 && col >= 0 && row < size.height && col < size.width;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
