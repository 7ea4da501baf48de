import { readFileSync } from 'node:fs';

const CONTROLS = { ESC: '\x1b', CR: '\r', LF: '\n' };
const [, ...lines] = readFileSync(new URL('../fixtures/keys.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n');

/** What real terminals send, and the key of the keypad that each means. */
export const KEY_TABLE = lines.map((line) => {
  const [written, keypad] = line.split('\t');
  const text = written
    .split(' ')
    .map((byte) => CONTROLS[byte] ?? byte)
    .join('');
  return { written, text, keypad };
});
