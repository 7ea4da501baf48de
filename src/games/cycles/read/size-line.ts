import type { Size } from '../../../core/grid.ts';
import type { SourceLine } from '../../../core/level-source.ts';
import { indentOf } from '../../../core/level-source.ts';
import { LIMITS } from '../../../core/limits.ts';
import { accept, quoted, type Reading, refuse } from '../../../core/problem.ts';

/** Width and height, and perhaps a comment. */
export const SIZE = /^\s*(\d+)\s+(\d+)\s*(?:;\s*\p{L}.*)?$/u;

/** A row that holds just the two cycles, as `1   2`, is not taken for a size. */
export function isSizeLine(text: string): boolean {
  return SIZE.test(text) && !isBareCycles(text);
}

export function isBareCycles(text: string): boolean {
  return /^(?:12|21|1|2)$/.test(text.replace(/[\s.]/g, ''));
}

export function readSize({ text, line }: SourceLine): Reading<Size> {
  const place = { line, column: indentOf(text) + 1 };
  const [, across, down] = SIZE.exec(text) ?? [];
  if (across === undefined) {
    const isRow = /^[#█.12 ]*$/.test(text) && /[#█.]/.test(text);
    const mend = isRow
      ? 'put a line such as "15 15" above the rows'
      : `in place of ${quoted(text)}, write two whole numbers such as "15 15"`;
    return refuse(`an arena starts with its width and height; ${mend}`, place);
  }
  const size = { width: Number(across), height: Number(down) };
  if (Math.max(size.width, size.height) > LIMITS.boardSide) {
    return refuse(
      `this arena is too large; the limit is ${LIMITS.boardSide} by ${LIMITS.boardSide} cells`,
      place,
    );
  }
  if (size.width * size.height < 2) {
    return refuse(
      `${size.width} by ${size.height} leaves no room for two cycles; make the arena larger`,
      place,
    );
  }
  return accept(size);
}
