import type { Position } from '../core/grid.ts';

/**
 * A key is named by the character that it types, or else `space`, `enter`, `escape`, `tab`, `backtab`,
 * `backspace`, `delete`, `up`, `down`, `left`, `right`, `home`, `end`, `pageup`, `pagedown`, `centre`,
 * `kp0` to `kp9` for the numpad's own digits, or `ctrl-a` to `ctrl-z`.
 */
export type Key = string;

export interface MouseEvent extends Position {
  readonly kind: 'mouse';
  readonly action: 'press' | 'drag' | 'release' | 'wheel-up' | 'wheel-down';
  readonly button: 'left' | 'middle' | 'right';
}

export type InputEvent =
  | { readonly kind: 'key'; readonly key: Key }
  | { readonly kind: 'paste'; readonly text: string }
  | MouseEvent;

/** By the letter that ends `ESC [` or `ESC O`. */
const BY_LETTER: Readonly<Record<string, Key>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  E: 'centre',
  G: 'centre',
  Z: 'backtab',
  // rxvt, with Shift or Ctrl.
  a: 'up',
  b: 'down',
  c: 'right',
  d: 'left',
};

/** By the number in `ESC [ n ~`. */
const BY_NUMBER: Readonly<Record<string, Key>> = {
  1: 'home',
  2: 'kp0',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
  // kitty.
  57427: 'centre',
};

const ESCAPE = 27;
const KEYPAD_DIGITS = 'pqrstuvwxy';
const KEYPAD_OTHERS: Readonly<Record<string, Key>> = { M: 'enter', j: '*', k: '+', m: '-', n: '.', o: '/' };
const BY_CONTROL: Readonly<Record<string, Key>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  ' ': 'space',
};

export function keyOfCharacter(char: string): Key | undefined {
  const named = BY_CONTROL[char];
  if (named) return named;
  const code = char.charCodeAt(0);
  if (code >= 1 && code <= 26) return `ctrl-${String.fromCharCode(code + 96)}`;
  return /[\p{Cc}\ufffd]/u.test(char) ? undefined : char;
}

/** Shift, Alt and Ctrl are ignored, so an arrow moves whatever is held with it. */
export function keyOfCsi(parameters: string, final: string): Key | undefined {
  if (!/^[\d;]*$/.test(parameters)) return undefined;
  const [first = 0, modifiers = 1, third] = parameters.split(';').map(Number);
  if (final === 'u') return keyOfExtended(first, modifiers);
  if (final === '~' && first === ESCAPE && third !== undefined) return keyOfExtended(third, modifiers);
  return '~^$@'.includes(final) ? BY_NUMBER[first] : BY_LETTER[final];
}

/** A character by its code. tmux can be set to send these, and a program that crashed may have left them on. */
function keyOfExtended(code: number, modifiers: number): Key | undefined {
  if (code === ESCAPE) return 'escape';
  if (code > 127) return undefined;
  const char = String.fromCharCode(code);
  const withCtrl = ((modifiers - 1) & 4) !== 0 && /[a-z]/.test(char);
  return withCtrl ? `ctrl-${char}` : keyOfCharacter(char);
}

export function keyOfSs3(final: string): Key | undefined {
  const digit = KEYPAD_DIGITS.indexOf(final);
  return digit >= 0 ? `kp${digit}` : (KEYPAD_OTHERS[final] ?? BY_LETTER[final]);
}

/** `code`, `col` and `row` as xterm reports them, counting from 1. Sideways wheels and thumb buttons do nothing. */
export function mouseOf(code: number, col: number, row: number, released: boolean): MouseEvent | undefined {
  const sideways = (code & 66) === 66;
  if (sideways || code < 0 || code >= 128 || col < 1 || row < 1) return undefined;
  const button = (['left', 'middle', 'right', 'left'] as const)[code & 3] ?? 'left';
  let action: MouseEvent['action'] = code & 32 ? 'drag' : 'press';
  if (code & 64) action = code & 1 ? 'wheel-down' : 'wheel-up';
  else if (released || (code & 3) === 3) action = 'release';
  return { kind: 'mouse', action, button, row: row - 1, col: col - 1 };
}

/** The character that a key puts in a text field. */
export function typedBy(key: Key): string | undefined {
  if (key === 'space') return ' ';
  if (/^kp\d$/.test(key)) return key.slice(2);
  return [...key].length === 1 ? key : undefined;
}
