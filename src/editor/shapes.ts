import { distance, FOUR_DIRECTIONS, type Position, step } from '../core/grid.ts';
import { sizeOf } from './rows.ts';

/** From one end to the other, both included. */
export function lineCells(from: Position, to: Position): Position[] {
  const length = distance(from, to);
  return Array.from({ length: length + 1 }, (_, index) => {
    const share = length === 0 ? 0 : index / length;
    return {
      row: Math.round(from.row + share * (to.row - from.row)),
      col: Math.round(from.col + share * (to.col - from.col)),
    };
  });
}

/** The outline of the box with these opposite corners. */
export function boxCells(from: Position, to: Position): Position[] {
  const otherCorners = [
    { row: from.row, col: to.col },
    { row: to.row, col: from.col },
  ];
  return otherCorners.flatMap((corner) => [...lineCells(from, corner), ...lineCells(corner, to)]);
}

/** The patch of like cells round a place. It does not leak through a diagonal wall. */
export function patchCells(rows: readonly string[], start: Position): Position[] {
  const { width, height } = sizeOf(rows);
  const letter = rows[start.row]?.[start.col];
  const seen = new Uint8Array(width * height);
  const patch: Position[] = [];
  const visit = (cell: Position): void => {
    const index = cell.row * width + cell.col;
    if (rows[cell.row]?.[cell.col] !== letter || seen[index]) return;
    seen[index] = 1;
    patch.push(cell);
  };
  visit(start);
  // The patch grows as it is walked.
  for (const cell of patch) for (const direction of FOUR_DIRECTIONS) visit(step(cell, direction));
  return patch;
}
