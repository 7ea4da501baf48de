// What one line of a board, or a few, can be seen to be.

export const NOT_A_PIECE = /[^#█•ozhsrpcOZHSRPC^1-9. ]/u;
const EVERY_TYPO = new RegExp(NOT_A_PIECE, 'gu');
const COMMENT_AFTER_WALL = /(?<=[#█]\s{1,40});[^#█]*$/;

/** A line as a row: without a comment beside it, or trailing spaces. */
export function rowTextOf(line: string): string {
  return (line.includes(';') ? line.replace(COMMENT_AFTER_WALL, '') : line).trimEnd();
}

export function countTypos(row: string): number {
  return row.trim().match(EVERY_TYPO)?.length ?? 0;
}

export function isSolidWall(row = ''): boolean {
  return /^[#█]{3,}$/.test(row.trim());
}

export function isWalledIn(row: string): boolean {
  const text = row.trim();
  return /^[#█]/.test(text) && /[#█]$/.test(text);
}

/** Floor is written as dots throughout, so no space is a cell. */
export function isDotted(rows: readonly string[]): boolean {
  return rows.some((row) => row.includes('.')) && !rows.some((row) => row.trim().includes(' '));
}

/** Has a wall down each side, give or take some doorways. */
export function hasSideWalls(rows: readonly string[]): boolean {
  const inner = rows.filter((row) => !isSolidWall(row));
  return 2 * inner.filter(isWalledIn).length >= inner.length;
}

/** True when no stray space or empty line could be meant as floor. */
export function floorIsPlain(rows: readonly string[]): boolean {
  return isDotted(rows) || hasSideWalls(rows);
}
