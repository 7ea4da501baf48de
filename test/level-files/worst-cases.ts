// Files that are built to be slow to read. Each is made by a function that takes its size in bytes.
import { LIMITS } from '../../src/core/limits.ts';

const BOX = '\n#####\n#h o#\n#####\n';

/** `unit` over and over, between `before` and `after`. */
function filled(before, unit, after = '') {
  const room = (bytes) => bytes - Buffer.byteLength(before + after);
  return (bytes) => before + unit.repeat(Math.floor(room(bytes) / Buffer.byteLength(unit))) + after;
}

export const WORST_CASES = {
  'one row of wall': filled('', '#'),
  'one word': filled('', 'a'),
  'one number': filled('', '1', 'x'),
  'many words above a board': filled('', 'Zoo ', BOX),
  'many numbers, then a letter': filled('', '1 ', 'x'),
  'many commas, then a letter': filled('1', ',', 'x'),
  'many rows': filled('', '#h o#\n'),
  'many one-cell rows': filled('', '#\n'),
  'many titles': filled('', 'Zoo\n'),
  'many comments': filled('', ';\n'),
  'many semicolons in a row': filled('#h o', '# ;', '#'),
  'many empty lines': filled('', '\n'),
  'many empty lines in a board': filled('h\n', '\n', 'o'),
  'many lines of spaces': filled('', ' \n', 'x'),
  'many ruled lines': filled('', ' \n---\n', 'x'),
  'many fences': filled('', '```\n'),
  'one long fence': filled('', '`', '#'),
  'spaces, then a letter': filled('', ' ', 'x'),
  'spaces inside a title': filled('Zoo', ' ', `x${BOX}`),
  'spaces after a key': filled('health', ' ', `5${BOX}`),
  'spaces inside a value': filled('health: 1', ' ', `x${BOX}`),
  'spaces inside a row': filled('#h', ' ', 'o#'),
  'spaces inside a size': filled('5', ' ', '3x\n#1 2#'),
  'spaces inside a cave': filled('3\n1', ' ', 'x'),
  'spaces inside an arena': filled('5 1\n#1', ' ', '2#'),
  'a long ending': filled('ended: ', 'left ', BOX),
  'long headings': filled('headings: ', 'e ', '\n3 1\n1.2'),
  'too many moves': filled('moves: ', '5 ', BOX),
  'too many rooms': filled('99999\n', '1 2\n'),
  'half a pair at the end of a long cave': filled('9\n', '1 2\n', '1'),
  'a tall arena': filled('3 3\n', '#.#\n'),
  'a huge arena': filled('99999 99999\n', '#', '\n'),
  'bytes that are not UTF-8': (bytes) => Buffer.alloc(bytes, 0xdb),
  'a byte too many': () => Buffer.alloc(LIMITS.fileBytes + 1, '#'),
};
