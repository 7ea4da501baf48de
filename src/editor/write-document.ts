import type { Game } from '../core/game.ts';
import { clamp, contains, type Position } from '../core/grid.ts';
import type { Problem } from '../core/problem.ts';
import { type EditableGame, type HeaderLine, type LevelDocument, withSetting } from './document.ts';
import { readDocument } from './read-document.ts';
import { sizeOf } from './rows.ts';

export interface WrittenDocument {
  readonly text: string;
  /** The cell that a problem with this text points at, if it points at one. */
  cellOf(problem: Problem): Position | null;
}

/** The ordinary level file, as close to the one that was opened as will read back the same. */
export function writeDocument(
  document: LevelDocument,
  game: EditableGame,
  games: readonly Game[],
): WrittenDocument {
  const asItWas = layOut(document, game);
  const back = readDocument(asItWas.text, games);
  const same =
    back.ok && back.value.game === game && back.value.document.rows.join() === document.rows.join();
  if (same) return asItWas;
  // Without a wall before it a comment is misread as cells, and an odd board as another game's.
  const comments = document.comments.map((comment) => ({ ...comment, beside: false }));
  return layOut({ ...withSetting(document, 'game', game.id), comments }, game);
}

function layOut(document: LevelDocument, { editing }: EditableGame): WrittenDocument {
  const board = editing.writeRows(document.rows);
  const lines = document.above.map(textOf);
  const linesBeforeRows = board.length - document.rows.length;
  const rowAtLine = new Map<number, number>();
  for (const [index, written] of board.entries()) {
    const comments = document.comments.filter(({ at }) => clamp(at, 0, board.length - 1) === index);
    const beside = comments.filter((comment) => comment.beside).map(({ text }) => text);
    for (const comment of comments) if (!comment.beside) lines.push(comment.text);
    lines.push([written, ...beside].join(' '));
    rowAtLine.set(lines.length, index - linesBeforeRows);
  }
  const text = [...lines, ...document.below.map(textOf)].join('\n');
  const emptyLinesAtTop = text.search(/[^\n]/);
  return {
    text: `${text.slice(emptyLinesAtTop).trimEnd()}\n`,
    cellOf({ line = 0, column = 0 }) {
      const cell = { row: rowAtLine.get(line + emptyLinesAtTop) ?? -1, col: column - 1 };
      return contains(sizeOf(document.rows), cell) ? cell : null;
    },
  };
}

function textOf({ lead, value, rest }: HeaderLine): string {
  return lead + value + rest;
}
