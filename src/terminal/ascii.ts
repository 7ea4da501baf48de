import { charWidth } from '../core/text.ts';

const STAND_INS: readonly (readonly [string, string])[] = [
  ['┌┐└┘├┤┬┴┼', '+'],
  ['─–—▄▅', '-'],
  ['│', '|'],
  ['█▓▀▇■', '#'],
  ['░·', '.'],
  ['…', '~'],
  ['▒▆', '='],
  ['▁▂▃', '_'],
  ['•★', '*'],
  ['←◄', '<'],
  ['→►', '>'],
  ['↑▲', '^'],
  ['↓▼', 'v'],
  ['‘’', "'"],
  ['“”', '"'],
  ['×', 'x'],
  ['ß', 's'],
];

/** An ASCII stand-in of the same width. */
export function toAscii(char: string): string {
  const standIn = STAND_INS.find(([chars]) => chars.includes(char));
  if (standIn) return standIn[1];
  const unaccented = char.normalize('NFD').charAt(0);
  return (unaccented <= '~' ? unaccented : '?').padEnd(charWidth(char), '?');
}
