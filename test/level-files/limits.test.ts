import { expect, test } from 'vitest';
import { read, refusalOf } from './support.ts';
import { WORST_CASES } from './worst-cases.ts';

// Work that grows with the square of this would not finish. bench/reading.ts times the full 1 MB.
const BYTES = 210_000;

test.each(Object.keys(WORST_CASES))('%s is refused in a short message', (name) => {
  expect(refusalOf(WORST_CASES[name](BYTES))).toMatch(/^f:.{10,200}$/);
});

const board = (width, height) => `${'ho'.padEnd(width, '.')}${`\n${'.'.repeat(width)}`.repeat(height - 1)}`;
const moves = (count) => `moves: ${'5 '.repeat(count)}\nh.o`;
const bytes = (count) => 'h.o\n;'.padEnd(count, '-');

test.each([
  ['width', board(256, 2), board(257, 2), /^f:1:257: .*256 by 256/],
  ['height', board(3, 256), board(3, 257), /^f:257: .*256 by 256/],
  ['moves', moves(100_000), moves(100_001), /^f:1:200008: .*100,000/],
  ['rooms', '10000\n1 2', '10001\n1 2', /^f:1:1: .*10,000/],
  ['bytes', bytes(2 ** 20), bytes(2 ** 20 + 1), /^f: .*1 MB/],
])('the limit of %s is exact, and named', (_, most, tooMany, refusal) => {
  expect(read(most).ok).toBe(true);
  expect(refusalOf(tooMany)).toMatch(refusal);
});
