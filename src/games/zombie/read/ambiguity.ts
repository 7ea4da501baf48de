// The ways in which a board's lines could be read in two ways, or not at all.

import type { SourceLine } from '../../../core/level-source.ts';
import { indentOf } from '../../../core/level-source.ts';
import { LIMITS } from '../../../core/limits.ts';
import { quoted, type Refusal, refuse } from '../../../core/problem.ts';
import { inert } from '../../../core/text.ts';
import { judgeFirstLine } from './first-line.ts';
import { floorIsPlain, hasSideWalls, isDotted, isSolidWall, isWalledIn, NOT_A_PIECE } from './row-text.ts';

export interface Row extends SourceLine {
  /** Empty lines between this row and the one above. */
  readonly gap: number;
}

/** A board's lines, sorted out but not yet trusted. */
export interface Drawing {
  readonly board: readonly SourceLine[];
  /** The lines that are not empty. */
  readonly rows: readonly Row[];
  readonly texts: readonly string[];
  /** How much white space all rows start with. */
  readonly indent: number;
}

const WRITE_DOTS = 'write the floor of an open board as dots';
const HOW_TO_MEND: Readonly<Record<string, string>> = {
  '\t': 'a tab has no fixed width on a board; use spaces or dots',
  ';': 'a comment here could hide cells; give it a line of its own',
};

export function findAmbiguity(drawing: Drawing): Refusal | undefined {
  return (
    checkSize(drawing) ??
    checkFirstRow(drawing) ??
    checkCharacters(drawing) ??
    checkOneBoard(drawing) ??
    checkLaterRows(drawing) ??
    checkGaps(drawing) ??
    checkIndent(drawing) ??
    checkSpaceLines(drawing)
  );
}

function checkSize({ rows, indent }: Drawing): Refusal | undefined {
  const side = LIMITS.boardSide;
  const limit = `the limit is ${side} by ${side} cells`;
  if (rows.length === 0) return refuse('the board is empty; draw one below the settings');
  if (rows.length > side) return refuse(`the board has ${rows.length} rows; ${limit}`, rows[side]);
  const wide = rows.find((row) => row.text.length - indent > side);
  if (!wide) return undefined;
  const place = { line: wide.line, column: indent + side + 1 };
  return refuse(`this row has ${wide.text.length - indent} cells; ${limit}`, place);
}

function checkFirstRow({ rows }: Drawing): Refusal | undefined {
  // One empty line tells the judge as much as many, if the others have fewer.
  const usualGap = rows[2]?.gap ?? 0;
  const lines = rows.flatMap(({ text, gap }, index) => (index === 1 && gap > usualGap ? ['', text] : [text]));
  const [first] = rows;
  if (!first || judgeFirstLine(lines) === 'row') return undefined;
  const mend = 'put "title:" before a title, or write a row in lower case and fill it out with dots';
  return refuse(`${quoted(first.text)} could be a title or the first row; ${mend}`, first);
}

/** A caption under the board, or the title of a second one. */
function checkLaterRows({ rows, texts }: Drawing): Refusal | undefined {
  const isCaption = judgeFirstLine(texts.toReversed()) === 'words';
  const words = rows.find(({ text }, index) => {
    if (isCaption && index === rows.length - 1) return true;
    const above = texts[index - 1];
    if (above === undefined || !/^\s*[a-z]{3}[a-z\d ]*$/i.test(text) || text.trim().includes('  '))
      return false;
    const signs = [/^\s*[A-Z][a-z]/.test(text), text.length !== above.length, isSolidWall(above)];
    return signs.filter(Boolean).length >= 2;
  });
  return (
    words && refuse(`${quoted(words.text)} looks like words, not a row; start a comment with ";"`, words)
  );
}

function checkCharacters({ rows, indent }: Drawing): Refusal | undefined {
  for (const { text, line } of rows) {
    const found = NOT_A_PIECE.exec(text.slice(indent));
    if (!found) continue;
    const [char] = found;
    const shown = inert(char) === char ? `"${char}"` : codePointName(char);
    const unknown = `unknown character ${shown}; draw with # o z h s r p c ^ 1-9, and space or . for floor`;
    return refuse(HOW_TO_MEND[char] ?? unknown, { line, column: indent + found.index + 1 });
  }
  return undefined;
}

function codePointName(char: string): string {
  return `U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** A break in the lines, with a hero or an outer wall on either side of it. */
function checkOneBoard({ rows, texts }: Drawing): Refusal | undefined {
  const usualGap = rows.length > 2 ? Math.min(...rows.slice(1).map((row) => row.gap)) : 0;
  const second = rows.find((row, index) => {
    const above = rows[index - 1];
    if (!above) return false;
    if (row.gap > usualGap)
      return (isSolidWall(above.text) && isSolidWall(row.text)) || partsHeroes(texts, index);
    const hasCommentAbove = row.line > above.line + row.gap + 1;
    return hasCommentAbove && !(isWalledIn(above.text) && isWalledIn(row.text)) && partsHeroes(texts, index);
  });
  return second && refuse('a second board starts here; keep one board to a file', second);
}

/** Whether there are heroes both above this row and from it down, with no trapdoor between them. */
export function partsHeroes(rows: readonly string[], index: number): boolean {
  const [above, below] = [rows.slice(0, index).join(''), rows.slice(index).join('')];
  const isLinked = [...'123456789'].some((digit) => above.includes(digit) && below.includes(digit));
  return /h/i.test(above) && /h/i.test(below) && !isLinked;
}

/** An empty line after every row is an accident of pasting. Anywhere else it might be floor. */
function checkGaps({ rows, texts }: Drawing): Refusal | undefined {
  const spaced = rows.find((row) => row.gap > 0);
  if (!spaced) return undefined;
  const even = rows.slice(1).every((row) => row.gap === spaced.gap);
  if (even && floorIsPlain(texts)) return undefined;
  return refuse(`there is an empty line inside the board; remove it, or ${WRITE_DOTS}`, {
    line: spaced.line - 1,
  });
}

function checkIndent({ rows, texts, indent }: Drawing): Refusal | undefined {
  const shifted = rows.find((row) => indentOf(row.text) > indent);
  const isOneWidth = new Set(texts.map((text) => text.trim().length)).size === 1;
  const indents = new Set(texts.map(indentOf));
  // A rectangle with some rows pushed along, as when pasting loses the first line's indent.
  const isAskew = isOneWidth && indents.size === 2 && floorIsPlain(texts);
  if (shifted && isAskew) {
    const message = `this row is indented more than another; line them up, or ${WRITE_DOTS}`;
    return refuse(message, { line: shifted.line, column: 1 });
  }
  const hasFlushLid = texts.some((text) => isSolidWall(text) && indentOf(text) === indent);
  if (indent === 0 || hasFlushLid || hasSideWalls(texts) || (isDotted(texts) && !shifted)) return undefined;
  const message = `these spaces could be an indent or floor; remove them, or ${WRITE_DOTS}`;
  return refuse(message, { line: rows[0]?.line, column: 1 });
}

/** A line of spaces, as wide as a row, against an open top or bottom edge. */
function checkSpaceLines({ board, rows, texts }: Drawing): Refusal | undefined {
  if (floorIsPlain(texts)) return undefined;
  const beside = (edge: Row | undefined, offset: number): SourceLine | undefined => {
    if (!edge || isSolidWall(edge.text)) return undefined;
    return board.find(({ line, text }) => line === edge.line + offset && text.length >= edge.text.length);
  };
  const blank = beside(rows[0], -1) ?? beside(rows.at(-1), 1);
  return blank && refuse(`this line of spaces could be floor or nothing; remove it, or ${WRITE_DOTS}`, blank);
}
