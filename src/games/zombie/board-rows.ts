// From a board as someone saved it to plain rows. What could be read in two ways is refused.
import type { Position } from '../../core/grid.ts';
import type { SourceLine } from '../../core/level-source.ts';
import { LIMITS } from '../../core/limits.ts';
import { accept, type Reading, type Refusal, refuse } from '../../core/problem.ts';
import { inert } from '../../core/text.ts';
import { isSolidWall, isTitleCase, isWordLike, NOT_A_PIECE } from './first-row.ts';

export { opensBoard } from './first-row.ts';

export interface BoardRows {
  /** Of equal length and in lower case, with a space for floor. */
  readonly rows: readonly string[];
  placeOf(position: Position): { line: number; column: number };
}

interface Row extends SourceLine {
  /** Empty lines between this row and the one above. */
  readonly gap: number;
}

const WRITE_DOTS = 'write the floor of an open board as dots';
const COMMENT_AFTER_WALL = /(?<=[#█]\s{1,40});[^#█]*$/;

export function readRows(board: readonly SourceLine[]): Reading<BoardRows> {
  const rows = drawnRows(board);
  const indent = sharedIndent(rows);
  const refusal =
    checkSize(rows, indent) ??
    checkCharacters(rows, indent) ??
    checkOneBoard(rows) ??
    checkGaps(rows) ??
    checkIndent(rows, indent) ??
    checkFirstRow(rows) ??
    checkSpaceLines(board, rows);
  if (refusal) return refusal;

  const width = Math.max(...rows.map((row) => row.text.length)) - indent;
  return accept({
    rows: rows.map((row) => plainLetters(row.text.slice(indent)).padEnd(width)),
    placeOf: ({ row, col }) => ({ line: rows[row]?.line ?? 1, column: indent + col + 1 }),
  });
}

/** Spaces for floor inside a full border, where they look best; dots on an open board. */
export function writeRows(rows: readonly string[]): string[] {
  const walled = rows.every(isWalledIn) && isSolidWall(rows[0] ?? '') && isSolidWall(rows.at(-1) ?? '');
  return walled ? [...rows] : rows.map((row) => row.replaceAll(' ', '.'));
}

function isWalledIn(text: string): boolean {
  return /^[#█](.*[#█])?$/.test(text);
}

function plainLetters(text: string): string {
  return text.toLowerCase().replaceAll('█', '#').replaceAll('•', 'o').replaceAll('.', ' ');
}

function drawnRows(board: readonly SourceLine[]): Row[] {
  const rows: Row[] = [];
  let gap = 0;
  for (const source of board) {
    const text = source.text.replace(COMMENT_AFTER_WALL, '').trimEnd();
    if (text !== '') rows.push({ text, line: source.line, gap: rows.length === 0 ? 0 : gap });
    gap = text === '' ? gap + 1 : 0;
  }
  return rows;
}

function indentOf({ text }: SourceLine): number {
  return text.length - text.trimStart().length;
}

function sharedIndent(rows: readonly Row[]): number {
  let lead = rows[0]?.text.slice(0, indentOf(rows[0])) ?? '';
  for (const { text } of rows) {
    let same = 0;
    while (same < lead.length && lead[same] === text[same]) same++;
    lead = lead.slice(0, same);
  }
  return lead.length;
}

function checkSize(rows: readonly Row[], indent: number): Refusal | undefined {
  const side = LIMITS.boardSide;
  const limit = `the limit is ${side} by ${side} cells`;
  if (rows.length === 0) return refuse('the board is empty; draw one below the settings');
  if (rows.length > side) return refuse(`the board has ${rows.length} rows; ${limit}`, rows[side]);
  const wide = rows.find((row) => row.text.length - indent > side);
  if (!wide) return undefined;
  const place = { line: wide.line, column: indent + side + 1 };
  return refuse(`this row has ${wide.text.length - indent} cells; ${limit}`, place);
}

function checkCharacters(rows: readonly Row[], indent: number): Refusal | undefined {
  for (const { text, line } of rows) {
    const found = NOT_A_PIECE.exec(text.slice(indent));
    if (!found) continue;
    const place = { line, column: indent + found.index + 1 };
    if (found[0] === '\t') return refuse('a tab has no fixed width on a board; use spaces or dots', place);
    const shown = inert(found[0]) === found[0] ? `"${found[0]}"` : codePointName(found[0]);
    return refuse(
      `unknown character ${shown}; draw with # o z h s r p c ^ 1-9, and space or . for floor`,
      place,
    );
  }
  return undefined;
}

function codePointName(char: string): string {
  return `U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** One board's bottom wall on another's top wall, or a gap, with a hero on either side. */
function checkOneBoard(rows: readonly Row[]): Refusal | undefined {
  const hasHero = (row: Row): boolean => /h/i.test(row.text);
  const firstHero = rows.findIndex(hasHero);
  const lastHero = rows.findLastIndex(hasHero);
  const usualGap = rows.length > 2 ? Math.min(...rows.slice(1).map((row) => row.gap)) : 0;
  const linked = rows.some((row) => /\d/.test(row.text));
  const second = rows.find((row, index) => {
    const backToBack = isSolidWall(row.text) && isSolidWall(rows[index - 1]?.text ?? '');
    const partsHeroes = firstHero < index && index <= lastHero;
    return row.gap > usualGap ? backToBack || partsHeroes : backToBack && partsHeroes && !linked;
  });
  return second && refuse('a second board starts here; keep one board to a file', second);
}

/** An empty line after every row is an accident of pasting. Anywhere else it might be floor. */
function checkGaps(rows: readonly Row[]): Refusal | undefined {
  const spaced = rows.find((row) => row.gap > 0);
  if (!spaced) return undefined;
  const even = rows.slice(1).every((row) => row.gap === spaced.gap);
  if (even && floorIsPlain(rows)) return undefined;
  const message = `there is an empty line inside the board; remove it, or ${WRITE_DOTS}`;
  return refuse(message, { line: spaced.line - 1 });
}

/** True when no stray space or empty line could be meant as floor. */
function floorIsPlain(rows: readonly Row[]): boolean {
  const texts = rows.map((row) => row.text.trim());
  const dotted = texts.some((text) => text.includes('.')) && !texts.some((text) => text.includes(' '));
  const lidded = isSolidWall(texts[0] ?? '') && isSolidWall(texts.at(-1) ?? '');
  return dotted || lidded || texts.every(isWalledIn);
}

function checkIndent(rows: readonly Row[], indent: number): Refusal | undefined {
  if (indent > 0 && !floorIsPlain(rows)) {
    const message = `these spaces could be an indent or floor; remove them, or ${WRITE_DOTS}`;
    return refuse(message, { line: rows[0]?.line, column: 1 });
  }
  const oneWidth = new Set(rows.map((row) => row.text.trim().length)).size === 1;
  const indents = new Set(rows.map(indentOf));
  if (!oneWidth || indents.size !== 2 || !floorIsPlain(rows)) return undefined;
  const shifted = rows.find((row) => indentOf(row) > indent);
  const message = `this row is indented more than another; line them up, or ${WRITE_DOTS}`;
  return refuse(message, { line: shifted?.line, column: 1 });
}

function checkFirstRow([first, second]: readonly Row[]): Refusal | undefined {
  if (!first || !second || !isWordLike(first.text.trim())) return undefined;
  if (!isTitleCase(first.text.trim()) && first.text.length === second.text.length) return undefined;
  const message =
    `"${first.text.trim()}" could be a title or the first row; put "title:" before it, ` +
    'or write it in lower case and fill it out with dots';
  return refuse(message, first);
}

/** A line of spaces against an open top or bottom edge. */
function checkSpaceLines(board: readonly SourceLine[], rows: readonly Row[]): Refusal | undefined {
  if (rows.some((row) => row.text.includes('.'))) return undefined;
  const beside = (edge: Row | undefined, offset: number): SourceLine | undefined => {
    if (!edge || isSolidWall(edge.text)) return undefined;
    return board.find(
      (source) => source.line === edge.line + offset && source.text.length >= edge.text.length,
    );
  };
  const blank = beside(rows[0], -1) ?? beside(rows.at(-1), 1);
  return blank && refuse(`this line of spaces could be floor or nothing; remove it, or ${WRITE_DOTS}`, blank);
}
