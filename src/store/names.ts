import { inert, textWidth } from '../core/text.ts';

export const NAME_COLUMNS = 16;
const STRAY_CHARACTERS = /[^\p{L}\p{N} ._-]|\p{Default_Ignorable_Code_Point}/gu;
/** These stand in for guests, and for players whose names are private. */
const STAND_IN_NAME = /^(guest[ ._-]*\d*|anon[ ._-]*\d+|anonymous)$/;

export function tidyName(name: string): string {
  return inert(name).replace(/ +/g, ' ').trim();
}

/** Two names are the same when this is. */
export function foldName(name: string): string {
  return tidyName(name).normalize('NFKC').toUpperCase().toLowerCase();
}

/** What is wrong with a tidied name, or null. */
export function nameProblem(name: string): string | null {
  if (name.search(STRAY_CHARACTERS) >= 0)
    return 'Use only letters, digits, spaces, dots, "-" and "_" in a name.';
  if (!/^[\p{L}\p{N}]/u.test(name)) return 'Start the name with a letter or a digit.';
  if (textWidth(name) > NAME_COLUMNS)
    return `That name is too long: there is room for ${NAME_COLUMNS} letters.`;
  if (STAND_IN_NAME.test(foldName(name)))
    return 'That name is kept for guests and private names. Choose another.';
  // A command line takes it for a request, so `admin ban help` would ban nobody.
  if (foldName(name) === 'help') return 'That name is a command. Choose another.';
  return null;
}

/** Valid names near to any text, best first, without end. */
export function* namesLike(wanted: string, playerId: number): Generator<string, never> {
  const cleaned = tidyName(inert(wanted).replace(STRAY_CHARACTERS, '')).replace(/^[ ._-]+/, '');
  const stem = nameProblem(fit(cleaned, '')) === null ? cleaned : 'player';
  yield fit(stem, '');
  for (let number = 2; number < 10; number++) yield numbered(stem, number);
  // Thousands arrive as "root". Going on from the id spares a walk through all of them.
  for (let number = Math.max(10, playerId); ; number++) yield numbered(stem, number);
}

function numbered(stem: string, number: number): string {
  const name = fit(stem, String(number));
  return nameProblem(name) === null ? name : `player${number}`;
}

function fit(stem: string, suffix: string): string {
  let kept = stem.slice(0, NAME_COLUMNS);
  while (textWidth(kept) + suffix.length > NAME_COLUMNS) kept = kept.slice(0, -1);
  return kept.trimEnd() + suffix;
}
