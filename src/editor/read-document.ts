import { splitLines } from '../core/decode.ts';
import type { Game } from '../core/game.ts';
import { COMMENT, type LevelFile, parseLevelFile } from '../core/level-file.ts';
import type { SourceLine } from '../core/level-source.ts';
import { accept, type Reading, refuse } from '../core/problem.ts';
import {
  type BoardComment,
  type EditableGame,
  type HeaderLine,
  isEditable,
  type LevelDocument,
  plainLine,
  settingLine,
} from './document.ts';

interface OpenedDocument {
  readonly game: EditableGame;
  readonly document: LevelDocument;
}

/** Opens a level whose board can be made out, whether or not it can be played. */
export function readDocument(text: string, games: readonly Game[]): Reading<OpenedDocument> {
  const file = parseLevelFile(text, games);
  if (!file.ok) return file;
  const { game, board } = file.value;
  if (!isEditable(game)) {
    return refuse(`a ${game.id} level has no board to paint; change it in a text editor`);
  }
  const rows = game.editing.readRows(board);
  if (!rows.ok) return rows;
  return accept({ game, document: { rows: rows.value, ...surroundings(text, file.value) } });
}

/** Sorts the lines round the board. */
function surroundings(text: string, file: LevelFile): Omit<LevelDocument, 'rows'> {
  const boardLines = new Set(
    file.board.filter((source) => source.text.trim() !== '').map(({ line }) => line),
  );
  const above: HeaderLine[] = [];
  const comments: BoardComment[] = [];
  const below: HeaderLine[] = [];
  let boardLinesSeen = 0;
  for (const source of splitLines(text)) {
    if (boardLines.has(source.line)) {
      const comment = /;.*/s.exec(source.text)?.[0].trimEnd();
      if (comment) comments.push({ at: boardLinesSeen, text: comment, beside: true });
      boardLinesSeen++;
      continue;
    }
    const kept = headerLineOf(source, file);
    if (!kept) continue;
    if (boardLinesSeen === boardLines.size) below.push(kept);
    else if (boardLinesSeen === 0 || kept.key !== null) above.push(kept);
    else if (kept.lead !== '') comments.push({ at: boardLinesSeen, text: kept.lead.trim(), beside: false });
  }
  return { above, comments, below };
}

/** A bare title gains its key. Null for a fence or an underline, which are not kept. */
function headerLineOf({ text, line }: SourceLine, file: LevelFile): HeaderLine | null {
  if (line === file.titleLine?.line) return settingLine('title', file.titleLine.text);
  for (const [key, setting] of file.settings) {
    if (setting.line !== line) continue;
    const { value, column } = setting;
    return {
      key,
      lead: text.slice(0, column - 1),
      value,
      rest: text.slice(column - 1 + value.length).trimEnd(),
    };
  }
  return COMMENT.test(text) || text.trim() === '' ? plainLine(text.trimEnd()) : null;
}
