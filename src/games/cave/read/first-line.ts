import type { SourceLine } from '../../../core/level-source.ts';
import { MOST_BOARD_LINES } from '../../../core/level-source.ts';
import { LIMITS } from '../../../core/limits.ts';
import { TRAILING_COMMENT } from './numbers.ts';

/** Enough of a line to tell what it is. */
const CHARACTERS_TO_SCAN = 2 * LIMITS.boardSide;

const STARTS_WITH_NUMBER = /^[-+([{\s]*\d/;
const GRID_ROW = /^[#█•ozhsrpc^.\d\s]+$/i;
const GRID_MARK = /[#█h]|\.\./i;
const ARENA_SIZE = /^\d+\s+\d+$/;
const LONE_PAIR = /^\d\s\d$/;

/** A cave opens with a line of numbers, unless the lines below show it to be a title or another board. */
export function opensBoard(lines: readonly SourceLine[], index: number): boolean {
  const first = significantPart(lines[index]?.text ?? '');
  if (!isNumbers(first)) return false;
  const block = lines
    .slice(index, index + MOST_BOARD_LINES)
    .map(({ text }) => significantPart(text))
    .filter((text) => text !== '');
  if (block.some((text) => GRID_ROW.test(text) && GRID_MARK.test(text))) return false;
  if (isOpenArena(block)) return false;
  const isTitleOfArena = isOpenArena(block.slice(1)) && !LONE_PAIR.test(block[2] ?? '');
  return !isTitleOfArena;
}

function significantPart(text: string): string {
  return text.trim().slice(0, CHARACTERS_TO_SCAN).replace(TRAILING_COMMENT, '').trim();
}

/** A stray letter among many numbers is a typo. Beside a few, it makes a title. */
function isNumbers(text: string): boolean {
  if (!STARTS_WITH_NUMBER.test(text)) return false;
  const numbers = text.match(/\d+/g)?.length ?? 0;
  const words = text.match(/\p{L}+/gu)?.length ?? 0;
  return numbers > 3 * words;
}

/** A Light Cycles map with no walls is nothing but numbers: its size, then a 1 and a 2. */
function isOpenArena([size = '', ...rows]: readonly string[]): boolean {
  return ARENA_SIZE.test(size) && /^(12|21)$/.test(rows.join('').replace(/[\s.]/g, ''));
}
