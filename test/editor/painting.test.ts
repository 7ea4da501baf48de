import { describe, expect, test } from 'vitest';
import { History } from '../../src/editor/history.ts';
import { Painter } from '../../src/editor/painter.ts';
import { NO_MARGINS, resize } from '../../src/editor/resize.ts';

const rowsOf = (picture) => picture.split(' ').map((row) => row.replaceAll('.', ' '));
const pictureOf = (rows) => rows.map((row) => row.replaceAll(' ', '.')).join(' ');

/** Taps at each place in turn. */
function tapped(picture, tool, brush, ...places) {
  const target = { rows: rowsOf(picture), setRows: (rows) => Object.assign(target, { rows }) };
  const painter = new Painter(target, brush);
  painter.tool = tool;
  for (const [row, col] of places) {
    painter.moveTo({ row, col });
    painter.tap();
  }
  return pictureOf(target.rows);
}

describe('tools', () => {
  const wall = { letter: '#' };
  const empty = '.... .... ....';

  test('draw paints a cell a tap', () => {
    expect(tapped(empty, 'draw', wall, [0, 0], [2, 3])).toBe('#... .... ...#');
  });

  test('a line and a box wait for their other end', () => {
    expect(tapped(empty, 'line', wall, [0, 0])).toBe(empty);
    expect(tapped(empty, 'line', wall, [2, 2], [0, 0])).toBe('#... .#.. ..#.');
    expect(tapped(empty, 'box', wall, [2, 0], [0, 3])).toBe('#### #..# ####');
    expect(tapped(empty, 'box', wall, [1, 1], [1, 1])).toBe('.... .#.. ....');
  });

  test('fill stops at a diagonal wall', () => {
    expect(tapped('..#. .#.. #...', 'fill', { letter: 'o' }, [0, 0])).toBe('oo#. o#.. #...');
  });

  test('one more of a limited piece moves the oldest, whatever the tool', () => {
    const door = { letter: '1', most: 2 };
    expect(tapped('.....', 'box', door, [0, 4], [0, 0], [0, 2])).toBe('1.1..');
    expect(tapped('1...1', 'draw', door, [0, 4])).toBe('1...1');
    expect(tapped('1.1.1', 'fill', door, [0, 1])).toBe('.1..1');
  });

  test('the cursor stays on the board', () => {
    expect(tapped('.. ..', 'draw', wall, [-4, 9])).toBe('.# ..');
  });
});

test.each([
  ['a wall moves out', '### #h# ###', { right: 1, bottom: 1 }, '#### #h.# #..# ####'],
  ['from the top left', '### #h# ###', { left: 1, top: 1 }, '#### #..# #.h# ####'],
  ['a wall moves in', '##### #h.o# #####', { right: -1 }, '#### #h.# ####'],
  ['an open board gains floor', 'h. .o', { right: 1, top: 1 }, '... h.. .o.'],
  ['an open board is cut', 'h.z ..o', { left: -1, bottom: -1 }, '.z'],
  ['only the walled edge moves', '### h.o', { top: 1, right: 1 }, '#### .... h.o.'],
])('resize: %s', (_, before, margins, after) => {
  const document = { rows: rowsOf(before), above: [], comments: [], below: [] };
  expect(pictureOf(resize(document, { ...NO_MARGINS, ...margins }, '#').rows)).toBe(after);
});

test('a change after undo ends redo', () => {
  const history = new History('a');
  history.push('b');
  expect([history.undo(), history.undo(), history.now]).toEqual([true, false, 'a']);
  expect([history.redo(), history.now]).toEqual([true, 'b']);
  history.undo();
  history.push('c');
  expect([history.redo(), history.now]).toEqual([false, 'c']);
});
