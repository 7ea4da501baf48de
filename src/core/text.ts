import { eastAsianWidth } from 'get-east-asian-width';

/** ASCII and what the screens are drawn with: nearly all text, and much quicker to test for. */
const KNOWN_SAFE = /^[ -~·×•…←-↓─-■▲►▼◄]*$/;
// Controls and bidi overrides act on a terminal. Terminals disagree on the width of marks and emoji.
const INVISIBLE = /[\p{Cf}\p{Mn}\p{Me}]/gu;
const UNSAFE = /[\p{Cc}\p{Cs}\p{Co}\p{Cn}\p{Zl}\p{Zp}\p{Emoji_Presentation}\u{10000}-\u{10ffff}]/gu;

/** No character before this one takes two columns. */
const FIRST_WIDE = 0x1100;

/** Makes text from a player or a file safe to show or log: one line that can only be read. */
export function inert(text: string): string {
  if (KNOWN_SAFE.test(text)) return text;
  return text.normalize('NFC').replace(/\s/g, ' ').replace(INVISIBLE, '').replace(UNSAFE, '?');
}

/** The columns that one character of inert text takes. */
export function charWidth(char: string): number {
  const code = char.charCodeAt(0);
  // Lines, blocks and arrows, from ─ to ◄.
  const drawsScreens = code >= 0x2500 && code <= 0x25c4;
  return code < FIRST_WIDE || drawsScreens ? 1 : eastAsianWidth(code);
}

export function textWidth(text: string): number {
  if (KNOWN_SAFE.test(text)) return text.length;
  let width = 0;
  for (const char of text) width += charWidth(char);
  return width;
}

/** The longest start of the text that fits. */
function head(text: string, width: number): string {
  if (KNOWN_SAFE.test(text)) return text.slice(0, width);
  let used = 0;
  let length = 0;
  for (const char of text) {
    used += charWidth(char);
    if (used > width) break;
    length += char.length;
  }
  return text.slice(0, length);
}

export function truncate(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  return width < 1 ? '' : `${head(text, width - 1)}…`;
}

export function padEnd(text: string, width: number): string {
  const shown = truncate(text, width);
  return shown + ' '.repeat(Math.max(0, width - textWidth(shown)));
}

/** Breaks at spaces, and inside a word only when it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let rest = text;
  for (;;) {
    const fits = head(rest, Math.max(2, width));
    if (fits.length === rest.length) return [...lines, rest];
    const space = rest.lastIndexOf(' ', fits.length);
    const end = space > 0 ? space : fits.length;
    lines.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
}
