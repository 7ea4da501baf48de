// A board as rows of letters, one to a cell.
import type { Brush } from '../core/game.ts';
import type { Position, Size } from '../core/grid.ts';

export const FLOOR = ' ';

export function sizeOf(rows: readonly string[]): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

/** Returns `rows` itself when nothing changes. */
export function paint(
  rows: readonly string[],
  cells: readonly Position[],
  letter: string,
): readonly string[] {
  const changed: (string[] | undefined)[] = [];
  for (const { row, col } of cells) {
    const old = rows[row]?.[col];
    if (old === undefined || old === letter) continue;
    changed[row] ??= [...(rows[row] ?? '')];
    changed[row][col] = letter;
  }
  return changed.length === 0 ? rows : rows.map((text, row) => changed[row]?.join('') ?? text);
}

/**
 * Puts down one piece of a kind that is limited, and lifts the oldest if that makes too many.
 * `placed` is where such pieces were put before, oldest first.
 */
export function placeLimited(
  rows: readonly string[],
  cell: Position,
  { letter, most = Number.POSITIVE_INFINITY }: Brush,
  placed: readonly Position[],
): readonly string[] {
  if (rows[cell.row]?.[cell.col] === letter) return rows;
  const whenPlaced = ({ row, col }: Position): number =>
    placed.findLastIndex((other) => other.row === row && other.col === col);
  const oldestFirst = cellsOf(rows, letter).sort((a, b) => whenPlaced(a) - whenPlaced(b));
  const lifted = oldestFirst.slice(0, Math.max(0, oldestFirst.length + 1 - most));
  return paint(paint(rows, lifted, FLOOR), [cell], letter);
}

function cellsOf(rows: readonly string[], letter: string): Position[] {
  const cells: Position[] = [];
  for (const [row, text] of rows.entries()) {
    for (let col = text.indexOf(letter); col >= 0; col = text.indexOf(letter, col + 1)) {
      cells.push({ row, col });
    }
  }
  return cells;
}
