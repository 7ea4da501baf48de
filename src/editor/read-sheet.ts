import { splitLines } from '../core/decode.ts';
import type { Game } from '../core/game.ts';
import { COMMENT, type LevelFile, parseLevelFile } from '../core/level-file.ts';
import type { SourceLine } from '../core/level-source.ts';
import { accept, type Reading, refuse } from '../core/problem.ts';
import {
  type Aside,
  type EditableGame,
  type HeaderLine,
  isEditable,
  plainLine,
  type Sheet,
  settingLine,
} from './sheet.ts';

export interface OpenedSheet {
  readonly game: EditableGame;
  readonly sheet: Sheet;
}

/** Opens a level whose board can be made out, whether or not it can be played. */
export function readSheet(text: string, games: readonly Game[]): Reading<OpenedSheet> {
  const file = parseLevelFile(text, games);
  if (!file.ok) return file;
  const { game, board } = file.value;
  if (!isEditable(game))
    return refuse(`a ${game.id} level has no board to paint; change it in a text editor`);
  const rows = game.editing.readRows(board);
  if (!rows.ok) return rows;
  return accept({ game, sheet: { rows: rows.value, ...surroundings(text, file.value) } });
}

/** Sorts the lines round the board. */
function surroundings(text: string, file: LevelFile): Omit<Sheet, 'rows'> {
  const drawn = new Set(file.board.filter((source) => source.text.trim() !== '').map(({ line }) => line));
  const above: HeaderLine[] = [];
  const asides: Aside[] = [];
  const below: HeaderLine[] = [];
  let passed = 0;
  for (const source of splitLines(text)) {
    if (drawn.has(source.line)) {
      const comment = source.text.indexOf(';');
      if (comment >= 0) asides.push({ at: passed, text: source.text.slice(comment).trimEnd(), beside: true });
      passed++;
      continue;
    }
    const kept = headerLineOf(source, file);
    if (!kept) continue;
    if (passed === drawn.size) below.push(kept);
    else if (passed === 0 || kept.key !== null) above.push(kept);
    else if (kept.lead !== '') asides.push({ at: passed, text: kept.lead.trim(), beside: false });
  }
  return { above, asides, below };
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
