import type { SourceLine } from './level-source.ts';
import { LIMITS } from './limits.ts';
import { accept, type Reading, refuse } from './problem.ts';

/** Windows-1252's characters for the bytes 0x80 to 0x9f. Some Node versions decode these as controls. */
const WINDOWS_EXTRAS = '€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ';
const DOS_END_OF_FILE = '\x1a';
const LINE_FEED = 0x0a;
const LINE_END = /\r\n|[\r\n\u0085\u2028\u2029]/;
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f]/g;
const NO_WIDTH = /[\ufeff\u200b\u2060]/g;

/** The text of a file in any encoding that an editor is likely to have used. */
export function decodeText(bytes: Uint8Array): Reading<string> {
  if (bytes.length > LIMITS.fileBytes) {
    return refuse('the file is over the limit of 1 MB; is it really a level or a theme?');
  }
  const text = decodeUnicode(bytes) ?? decodeWindows(bytes);
  if (text.includes('\0')) return refuse('this is not a text file; save it as plain text');
  return accept(text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text);
}

export function splitLines(text: string): SourceLine[] {
  return text
    .replace(NO_WIDTH, '')
    .replace(ODD_SPACE, ' ')
    .split(LINE_END)
    .map((line, index) => ({ text: line, line: index + 1 }));
}

function decodeUnicode(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(guessEncoding(bytes), { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** With no byte-order mark, UTF-16 still shows by the zero half of every plain letter and line end. */
function guessEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (!bytes.includes(0)) return 'utf-8';
  const count = (wanted: number, parity: number): number =>
    bytes.filter((byte, index) => byte === wanted && index % 2 === parity).length;
  const [evenZeros, oddZeros] = [count(0, 0), count(0, 1)];
  // Fewer zeros than lines are damage, not halves.
  if (evenZeros + oddZeros < count(LINE_FEED, 0) + count(LINE_FEED, 1)) return 'utf-8';
  return oddZeros >= evenZeros ? 'utf-16le' : 'utf-16be';
}

function decodeWindows(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => WINDOWS_EXTRAS[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}
