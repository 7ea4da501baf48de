// biome-ignore-all lint/style/noNonNullAssertion: a border of walls keeps every index in range

import type { Position } from '../../../core/grid.ts';
import { sizeOf } from '../../../core/grid.ts';
import { WAYS, type Way } from '../../../core/way.ts';
import { FLOOR } from '../level.ts';

// What a cell is, in the low bits of its mark. The bits above hold a distance or a visiting order.
export const FREE = 0;
export const MINE = 1;
export const THEIRS = 2;
export const TIED = MINE | THEIRS;
export const BLOCKED = 4;
export const KIND_BITS = 3;
export const KIND_MASK = 7;

/** The engine's board: one flat array with a wall all round, changed in place and changed back. */
export class Field {
  /** Odd, so that the lowest bit of a cell is its colour on a chessboard. */
  readonly stride: number;
  /** FREE or BLOCKED. */
  readonly cells: Int32Array;
  /** Scratch for floods, which start from a copy of `cells`. */
  readonly marks: Int32Array;
  /** Scratch for floods. A depth-first flood may hold a cell once for each link that leads to it. */
  readonly pending: Int32Array;
  /** What each way adds to a cell. */
  readonly steps: Int32Array;

  /** Everything but floor blocks, the cycles too. */
  constructor(rows: readonly string[]) {
    const { width, height } = sizeOf(rows);
    // The cells past a row's end are the wall on both its sides.
    this.stride = (width + 1) | 1;
    this.steps = Int32Array.of(-this.stride, 1, this.stride, -1);
    this.cells = new Int32Array(this.stride * (height + 2)).fill(BLOCKED);
    this.marks = new Int32Array(this.cells.length);
    this.pending = new Int32Array(2 * this.cells.length);
    rows.forEach((text, row) => {
      const start = this.cellAt({ row, col: 0 });
      for (let col = 0; col < width; col++) {
        if (text[col] === FLOOR) this.cells[start + col] = FREE;
      }
    });
  }

  cellAt({ row, col }: Position): number {
    return (row + 1) * this.stride + col;
  }

  next(cell: number, way: Way): number {
    return cell + this.steps[way]!;
  }

  isFree(cell: number): boolean {
    return this.cells[cell] === FREE;
  }

  block(cell: number): void {
    this.cells[cell] = BLOCKED;
  }

  free(cell: number): void {
    this.cells[cell] = FREE;
  }

  /** How many of a cell's neighbours are free. */
  exits(cell: number): number {
    const { cells, stride } = this;
    const sum = cells[cell - stride]! + cells[cell + 1]! + cells[cell + stride]! + cells[cell - 1]!;
    return WAYS - sum / BLOCKED;
  }

  /** Along rows and columns, through any walls. */
  stepsBetween(from: number, to: number): number {
    const { stride } = this;
    return Math.abs(((from / stride) | 0) - ((to / stride) | 0)) + Math.abs((from % stride) - (to % stride));
  }

  clearMarks(): void {
    this.marks.set(this.cells);
  }
}
