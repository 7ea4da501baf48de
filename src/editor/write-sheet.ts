import type { Game } from '../core/game.ts';
import { clamp, contains, type Position } from '../core/grid.ts';
import type { Problem } from '../core/problem.ts';
import { readSheet } from './read-sheet.ts';
import { type EditableGame, type HeaderLine, type Sheet, sizeOf, withSetting } from './sheet.ts';

export interface WrittenSheet {
  readonly text: string;
  /** The cell that a problem with this text points at, if it points at one. */
  cellOf(problem: Problem): Position | null;
}

/** The ordinary level file, as close to the one that was opened as will read back the same. */
export function writeSheet(sheet: Sheet, game: EditableGame, games: readonly Game[]): WrittenSheet {
  const plain = layOut(sheet, game);
  const back = readSheet(plain.text, games);
  const same = back.ok && back.value.game === game && back.value.sheet.rows.join() === sheet.rows.join();
  if (same) return plain;
  const asides = sheet.asides.map((aside) => ({ ...aside, beside: false }));
  return layOut({ ...withSetting(sheet, 'game', game.id), asides }, game);
}

function layOut(sheet: Sheet, { editing }: EditableGame): WrittenSheet {
  const board = editing.writeRows(sheet.rows);
  const lines = sheet.above.map(textOf);
  const rowAtLine = new Map<number | undefined, number>();
  for (const [index, written] of board.entries()) {
    const asides = sheet.asides.filter(({ at }) => clamp(at, 0, board.length - 1) === index);
    const beside = asides.filter((aside) => aside.beside).map(({ text }) => text);
    for (const aside of asides) if (!aside.beside) lines.push(aside.text);
    lines.push([written, ...beside].join(' '));
    rowAtLine.set(lines.length, index - (board.length - sheet.rows.length));
  }
  const text = [...lines, ...sheet.below.map(textOf)].join('\n');
  const gapAtTop = text.search(/[^\n]/);
  return {
    text: `${text.slice(gapAtTop).trimEnd()}\n`,
    cellOf({ line = 0, column = 0 }) {
      const cell = { row: rowAtLine.get(line + gapAtTop) ?? -1, col: column - 1 };
      return contains(sizeOf(sheet.rows), cell) ? cell : null;
    },
  };
}

function textOf({ lead, value, rest }: HeaderLine): string {
  return lead + value + rest;
}
