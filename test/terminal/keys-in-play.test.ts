import { expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { KEY_TABLE } from './key-table.ts';

const OPEN_ROOM = ['#######', '#....o#', '#.....#', '#..h..#', '#.....#', '#.....#', '#######'].join('\n');

/** Sends each text as a read of its own, and returns the moves that were played. */
function play(level, reads) {
  const { app, services } = startApp({ level });
  for (const read of reads) app.feed(Buffer.from(read));
  app.close();
  const [{ id }] = services.store.games.history(services.playerId);
  return services.store.games.load(id).progress.entries.join(' ');
}

// Each step is followed by the step back, so that no wall is ever in the way.
const steps = KEY_TABLE.filter(({ keypad }) => /[1-9.]/.test(keypad)).map(({ text, keypad }) => {
  const move = Number(keypad) || 5;
  return { text: `${text}${10 - move}`, moves: `${move} ${10 - move}` };
});
const typed = steps.map(({ text }) => text).join('');

test.each([
  ['in one read', [typed]],
  ['a byte to a read', [...typed]],
])('every encoding of the keypad moves the hero, %s', (_, reads) => {
  expect(play(OPEN_ROOM, reads)).toBe(steps.map(({ moves }) => moves).join(' '));
});

test("both encodings of the keypad's 0 stay in a cave", () => {
  const zeros = KEY_TABLE.filter(({ keypad }) => keypad === '0').map(({ text }) => text);
  expect(play('player: 1\nmonster: 2\n\n2\n0 0', zeros)).toBe('0 0');
});

test('a bracketed paste plays no move', () => {
  expect(play(OPEN_ROOM, ['4\x1b[200~66\x1b[A', '\r88q\x1b[201~2'])).toBe('4 2');
});
