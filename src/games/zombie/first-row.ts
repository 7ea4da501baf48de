// Telling a board's first row from a title, which may be all piece letters: Zoo, Horror, Crops 2.
import type { SourceLine } from '../../core/level-source.ts';

export const NOT_A_PIECE = /[^#█•ozhsrpc^1-9. ]/iu;
const SOLID_WALL = /^[#█]{3,}$/;
const NUMBERS = /^[\d\s,;.-]*\d[\d\s,;.-]*$/;
const HEADING = /^#{1,3} \p{L}.*[^#]$/u;
/** Enough of the file to judge by. It keeps a long run of odd lines from costing its square. */
const LOOK_AHEAD = 600;

export function isSolidWall(text: string): boolean {
  return SOLID_WALL.test(text.trim());
}

/** Starts with a word, and spaces its words as prose does. */
export function isWordLike(text: string): boolean {
  return /^(\p{L}{2}|\p{L} \p{L}{2}|\d+\W{0,3}\p{L}{2})/u.test(text) && !/ {2}|\.\p{L}|[█•]/u.test(text);
}

export function isTitleCase(text: string): boolean {
  return /^\p{Lu}\p{Ll}/u.test(text);
}

export function opensBoard(lines: readonly SourceLine[], index: number): boolean {
  const raw = lines[index]?.text ?? '';
  const text = raw.trim();
  const ahead = lines.slice(index + 1, index + LOOK_AHEAD).map((source) => source.text.trim());
  const rows = ahead.filter((row) => row !== '');
  const next = rows[0] ?? '';
  const heroBelow = rows.some((row) => /h/i.test(row) && typos(row) <= 2);

  if (text === '') return heroBelow && mayBeFloor(raw, ahead);
  if (/[#█]{3}/.test(text) && !HEADING.test(text)) return true;
  if (NUMBERS.test(text)) return heroBelow && typos(text) === 0 && !isSolidWall(next) && ahead[0] !== '';
  if (isWordLike(text) || (HEADING.test(text) && isSolidWall(next))) {
    return wordsAreRow(text, ahead, heroBelow);
  }
  if (typos(text) === 0) return true;
  const mostlyPieces = typos(text) * 3 <= text.length && !/\p{L}{4}/u.test(text);
  return mostlyPieces || fitsOnTop(text, ahead);
}

function typos(text: string): number {
  return [...text].filter((char) => NOT_A_PIECE.test(char)).length;
}

/** A line of spaces above an open board drawn with spaces. The reader asks for dots there. */
function mayBeFloor(raw: string, ahead: readonly string[]): boolean {
  const next = ahead[0] ?? '';
  const open = next !== '' && typos(next) === 0 && !isSolidWall(next) && !isWordLike(next);
  return open && raw.length >= next.length && !ahead.some((row) => row.includes('.'));
}

/** As wide as the row below it, which lacks a lid. */
function fitsOnTop(text: string, ahead: readonly string[]): boolean {
  const next = ahead[0] ?? '';
  return next.length === text.length && !isSolidWall(next) && !NUMBERS.test(next) && typos(next) === 0;
}

function wordsAreRow(text: string, ahead: readonly string[], heroBelow: boolean): boolean {
  const next = ahead.find((row) => row !== '') ?? '';
  if (typos(text) > 0) return typos(text) * 3 <= text.length && fitsOnTop(text, ahead);
  if (NUMBERS.test(next) && !heroBelow) return false;
  if (!heroBelow) return /h/i.test(text) && !(isTitleCase(text) && next !== '');
  if (isSolidWall(next)) return false;
  const setApart = ahead[0] === '' && (isTitleCase(text) || text.length !== next.length);
  return !setApart && (!isTitleCase(text) || text.length === next.length);
}
