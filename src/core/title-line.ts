import type { SourceLine } from './level-source.ts';
import { accept, type Reading, refuse } from './problem.ts';
import { nearestWord } from './suggest.ts';
import { truncate } from './text.ts';

const AS_TITLE = 'If it is the title, put "title:" before it';

/**
 * Reads a line above the board that is no known setting. It is the title unless it looks like a setting
 * gone wrong, which would otherwise be dropped in silence.
 */
export function readTitleLine(
  source: SourceLine,
  keys: readonly string[],
  gameIds: readonly string[],
): Reading<string> {
  const place = { line: source.line, column: source.text.search(/\S/) + 1 };
  // A Markdown heading is a title too.
  const text = source.text.trim().replace(/^#{1,3} +/, '');
  const complaint = colonComplaint(text, keys) ?? missingColonComplaint(text, keys, gameIds);
  if (complaint) return refuse(complaint, place);
  if (!/[\p{L}\p{N}]/u.test(text) || /^(\p{L})\1{3,}$/u.test(text)) {
    return refuse(`"${truncate(text, 30)}" is not a setting, a title or a row; draw walls with #`, place);
  }
  return accept(text);
}

function colonComplaint(text: string, keys: readonly string[]): string | undefined {
  const colon = text.search(/[:=：]/);
  if (colon < 0) return undefined;
  const written = text.slice(0, colon).trim();
  const value = text.slice(colon + 1).trim();
  const words = written.toLowerCase().match(/[\p{L}_]+/gu) ?? [];
  const meant = words.map((word) => nearestWord(word, keys)).find((key) => key !== undefined);
  const numbered = /\s\d+$/.test(written);
  const lowerCase = written === written.toLowerCase();
  const settingLike = words.length === 1 || /^\d+$/.test(value) || lowerCase;
  if (numbered || !settingLike) return undefined;
  const mend = meant ? `did you mean "${meant}: ${truncate(value, 30)}"?` : `use one of ${keys.join(', ')}.`;
  return `unknown setting "${truncate(written, 30)}"; ${mend} ${AS_TITLE}`;
}

function missingColonComplaint(
  text: string,
  keys: readonly string[],
  gameIds: readonly string[],
): string | undefined {
  const word = /^[a-z]+/i.exec(text)?.[0];
  if (word === undefined) return undefined;
  const value = text.slice(word.length).replace(/^[\s;,.-]+/, '');
  const key = nearestWord(word.toLowerCase(), keys);
  if (key === undefined || value === '') return undefined;
  const exact = key === word.toLowerCase();
  const settingLike =
    /^[\d\s]+$/.test(value) ||
    key === word ||
    (key === 'rules' && /^[a-z]+$/.test(exact ? value.toLowerCase() : value)) ||
    (key === 'game' && gameIds.includes(value.toLowerCase())) ||
    (exact && /^(\w )+\w$/.test(value));
  if (!settingLike) return undefined;
  return `this looks like a setting with no colon; write "${key}: ${truncate(value, 30)}". ${AS_TITLE}`;
}
