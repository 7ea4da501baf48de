import { isBlank, type SourceLine } from '../../../core/level-source.ts';
import { isBareCycles, isSizeLine, SIZE } from './size-line.ts';

const MISWRITTEN_SIZE = /^\s*-?\d+\s*(?:[x×*,;]|by|\s)[\s\d-]*$/i;
const ARENA_LETTERS = /[#█.12]/g;
/** Rows enough to get past a first one that is empty of walls, or mistyped. */
const ROWS_TO_SAMPLE = 4;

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
