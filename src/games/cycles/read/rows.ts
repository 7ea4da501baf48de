import { sizeOf } from '../../../core/grid.ts';
import type { SourceLine } from '../../../core/level-source.ts';
import { indentOf, isBlank } from '../../../core/level-source.ts';
import { accept, type Reading, type Refusal, refuse } from '../../../core/problem.ts';
import { FLOOR, WALL } from '../level.ts';
import { pickRowLines } from './row-lines.ts';
import { isSizeLine, readSize } from './size-line.ts';

/** An arena's cells, and where in the file they came from. */
export interface Drawing {
  readonly rows: readonly string[];
  /** The file's line for each row that was written. */
  readonly lines: readonly number[];
  readonly indent: number;
}

export function readDrawing(board: readonly SourceLine[]): Reading<Drawing> {
  const start = board.findIndex((line) => !isBlank(line));
  const sizeLine = board[start];
  if (!sizeLine) return refuse('there is no arena; write a line such as "15 15", then the rows');
  const size = readSize(sizeLine);
  if (!size.ok) return size;
  const { width, height } = size.value;

  // What follows a file's last line end is not a line.
  const below = board.slice(start + 1, board.at(-1)?.text === '' ? -1 : undefined);
  const stray = findStray(below);
  if (stray) return stray;
  const picked = pickRowLines(sizeLine, below, height);
  if (!picked.ok) return picked;

  const indent = findIndent(sizeLine, picked.value, width);
  const long = picked.value.find(({ text }) => text.trimEnd().length > indent + width);
  if (long) {
    const length = long.text.trimEnd().length - indent;
    return refuse(`this row has ${length} cells but the width is ${width}; shorten it or correct the width`, {
      line: long.line,
      column: indent + width + 1,
    });
  }
  const rows = Array.from({ length: height }, (_, row) => {
    const cells = (picked.value[row]?.text ?? '').slice(indent, indent + width);
    return cells.replaceAll('█', WALL).replaceAll('.', FLOOR).padEnd(width);
  });
  return accept({ rows, lines: picked.value.map(({ line }) => line), indent }, picked.warnings);
}

function findStray(lines: readonly SourceLine[]): Refusal | null {
  for (const { text, line } of lines) {
    if (isSizeLine(text) && /[03-9]|\d\d/.test(text)) {
      return refuse('a second arena starts here; keep one arena in each file', { line });
    }
    const stray = /[^#█.12 ]/u.exec(text);
    if (!stray) continue;
    const place = { line, column: stray.index + 1 };
    if (stray[0] === '\t') return refuse('a tab in an arena has no sure width; use spaces or "."', place);
    return refuse(
      `"${stray[0]}" is not part of an arena; use # for wall, space or . for floor, 1 and 2`,
      place,
    );
  }
  return null;
}

/** Spaces before a row are floor, unless the size line shares them or the rows only fit without them. */
function findIndent(sizeLine: SourceLine, rows: readonly SourceLine[], width: number): number {
  const texts = rows.filter((row) => !isBlank(row)).map(({ text }) => text);
  const least = Math.min(...texts.map(indentOf));
  const drawnAt = (column: number): boolean => texts.some((text) => /[#█.]/.test(text.charAt(column)));
  const fits = texts.every((text) => text.trimEnd().length <= least + width);
  if (fits && drawnAt(least) && drawnAt(least + width - 1)) return least;
  return Math.min(least, indentOf(sizeLine.text));
}

/** Floor is written as dots wherever a space could be lost or taken for an indent. */
export function writeRows(rows: readonly string[]): string[] {
  const { width, height } = sizeOf(rows);
  const walled = rows.every((row) => row.startsWith(WALL) && row.endsWith(WALL));
  return [`${width} ${height}`, ...(walled ? rows : rows.map((row) => row.replaceAll(FLOOR, '.')))];
}
