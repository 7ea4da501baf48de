import type { SourceLine } from '../../../core/level-source.ts';
import { accept, type Reading, refuse } from '../../../core/problem.ts';
import { truncate } from '../../../core/text.ts';

/** A whole number in a cave's text. */
export interface Figure {
  readonly value: number;
  readonly written: string;
  readonly line: number;
  readonly column: number;
  /** True when a dash or an arrow ties it to the number before, as in `1-3`. */
  readonly tied: boolean;
}

const TOKEN = /[^\s,;:|/&=~<>()[\]{}\-–—−→↔]+/g;
const TIE = /[-–—−>→↔]/;
/** A dash that touches a number and nothing before it. */
const MINUS = /(?:^|[\s,;:([{])[-–—−]$/;
/** A semicolon also separates pairs, so it starts a comment only before a word. */
export const TRAILING_COMMENT = /;\s*\p{L}{2}.*/u;
const SHOWN_WIDTH = 20;

/** Every number of the board in order, or the first thing that is neither number nor separator. */
export function readFigures(board: readonly SourceLine[]): Reading<Figure[]> {
  const figures: Figure[] = [];
  for (const { text, line } of board) {
    const content = text.replace(TRAILING_COMMENT, '');
    let end = 0;
    for (const { 0: written, index } of content.matchAll(TOKEN)) {
      const gap = content.slice(end, index);
      const column = index + 1;
      if (!/^\d+$/.test(written)) return refuse(whyNoNumber(written), { line, column });
      if (MINUS.test(content.slice(Math.max(0, index - 2), index))) {
        const message = `"-${shown(written)}" is negative; rooms are numbered from 1`;
        return refuse(message, { line, column: column - 1 });
      }
      figures.push({ value: Number(written), written, line, column, tied: end > 0 && TIE.test(gap) });
      end = index + written.length;
    }
  }
  return accept(figures);
}

export function shown(written: string): string {
  return truncate(written, SHOWN_WIDTH).replace('…', '...');
}

function whyNoNumber(written: string): string {
  if (/^\d*\.\d*$/.test(written)) {
    return `"${shown(written)}" is not a whole number; write rooms as whole numbers with spaces or commas between`;
  }
  return `"${shown(written)}" is not a room number; a cave holds only numbers, and a comment starts with ";"`;
}
