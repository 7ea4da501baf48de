// The play screen repaints only what it believes has changed. These hold that belief to a whole repaint.
import { expect, it } from 'vitest';
import { createDice } from '../../src/core/dice.ts';
import { startApp } from '../support/app.ts';

const KEYS = [...'123467895wasdguyr', 'enter', 'up', 'down', 'left', 'right', 'backspace'];
const WIDE = `health: 50\nrules: tactics\n\n${[
  '#'.repeat(60),
  `#h.s.r.z..c.${'.'.repeat(45)}zo#`,
  `#.1.o..p..1.${'.'.repeat(45)}.o#`,
  '#'.repeat(60),
].join('\n')}`;
const TEAM = 'rules: tactics\n\nh..o..z\n.h...z.\n..s...o';

/** A blank cell shows only its background. */
async function cellsOf(screen) {
  await screen.waitFor('');
  const { buffer, rows, cols } = screen.terminal;
  const cell = buffer.active.getNullCell();
  return Array.from({ length: rows }, (_, row) => {
    const line = buffer.active.getLine(row);
    let text = '';
    for (let col = 0; col < cols; col++) {
      line.getCell(col, cell);
      const char = cell.getChars().trim();
      text += `${char && `${char}${cell.getFgColor()}`}/${cell.getBgColor()} `;
    }
    return text;
  });
}

it.each([
  ['the warehouse', 'zombie/warehouse', 80, 24],
  ['large cells', 'zombie/warehouse', 160, 50],
  ['a board that scrolls', WIDE, 80, 24],
  ['a team on an open board', TEAM, 80, 24],
  ['a cave', 'cave/eight-rooms', 80, 24],
  ['an arena in half blocks', 'cycles/classic', 80, 24],
])('leaves nothing stale on %s', async (_name, level, cols, rows) => {
  const [patched, whole] = [0, 1].map(() => startApp({ level, cols, rows, game: { opponent: 'person' } }));
  const dice = createDice(3);
  for (let round = 0; round < 25; round++) {
    // Several frames in a row for one app, and then it must take the shared screen back from the other.
    const keys = Array.from({ length: 4 }, () => dice.pick(KEYS));
    for (const screen of [patched, whole]) {
      for (const key of keys) {
        screen.type(key);
        await Promise.resolve();
      }
    }
    await Promise.all([patched.waitFor(''), whole.waitFor('')]);
    whole.type('ctrl-l');
    expect(await cellsOf(patched)).toEqual(await cellsOf(whole));
  }
  expect(patched.writes.length).toBeGreaterThan(20);
  for (const { app } of [patched, whole]) app.close();
});
