import type { Size } from '../../core/grid.ts';
import type { SourceLine } from '../../core/level-source.ts';
import { LIMITS } from '../../core/limits.ts';
import { accept, type Reading, refuse } from '../../core/problem.ts';

const SIZE = /^\s*(\d+)\s+(\d+)\s*$/;
const MISWRITTEN_SIZE = /^\s*-?\d+\s*(?:[x×*,;]|by|\s)[\s\d-]*$/i;
const ARENA_LETTERS = /[#█.12]/g;
/** Rows enough to get past a first one that is empty of walls, or mistyped. */
const ROWS_TO_SAMPLE = 4;

export function isBlank({ text }: SourceLine): boolean {
  return text.trim() === '';
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

/** A row that holds just the two cycles, as `1   2`, is not taken for a size. */
export function isSizeLine(text: string): boolean {
  return SIZE.test(text) && !isBareCycles(text);
}

function isBareCycles(text: string): boolean {
  return /^(?:12|21|1|2)$/.test(text.replace(/[\s.]/g, ''));
}

/** Mostly an arena's letters, with walls or dotted floor that no cave or title would have. */
function looksLikeRow(text: string): boolean {
  const letters = text.replace(/\s/g, '');
  const known = letters.match(ARENA_LETTERS)?.length ?? 0;
  return known * 4 >= letters.length * 3 && /[#█]|\.\.|^\./.test(letters);
}

export function opensBoard(lines: readonly SourceLine[], index: number): boolean {
  const text = lines[index]?.text ?? '';
  // Rows with no size above them are claimed too, so that the refusal can say what is missing.
  if (!SIZE.test(text) && !MISWRITTEN_SIZE.test(text.slice(0, 80))) return /^\s*[#█][#█.12 ]{2,}$/.test(text);
  const below: string[] = [];
  for (let next = index + 1; next < lines.length && below.length < ROWS_TO_SAMPLE; next++) {
    const line = lines[next] as SourceLine;
    if (!isBlank(line)) below.push(line.text);
  }
  if (isSizeLine(below[0] ?? '')) return false;
  return below.some(looksLikeRow) || (SIZE.test(text) && isBareCycles(below.join('')));
}

export function readSize({ text, line }: SourceLine): Reading<Size> {
  const place = { line, column: indentOf(text) + 1 };
  const [, across, down] = SIZE.exec(text) ?? [];
  if (across === undefined) {
    return refuse(
      'an arena starts with its width and height; put a line such as "15 15" above the rows',
      place,
    );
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
