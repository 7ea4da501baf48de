import { describe, expect, it } from 'vitest';
import { cave } from '../../../src/games/cave/index.ts';
import { levelOf, read, shipped } from './support.ts';

const PAIRS = ['1 3', '1 4', '1 5', '2 4', '2 5', '2 8', '3 6', '3 6', '4 6', '8 8'];
const FLAT = PAIRS.join(' ');
const written = (inside, between) => PAIRS.map((pair) => pair.replace(' ', inside)).join(between);

describe('a cave as people save it', () => {
  it.each([
    ['a pair a line, with commas and no end', `8\r\n${written(', ', '\r\n')}\r\n`],
    ['all on one line', `8 ${FLAT} 0 0`],
    ['one number a line', `8\n${written('\n', '\n')}\n0\n0\n`],
    ['tabs, indents and empty lines', `\n\n  8\n\n  ${written('\t', '\n\n  ')}\n\n  0\t0\n`],
    ['semicolons', `8; ${written(',', '; ')}; 0,0`],
    ['brackets', `8\n[(${written(', ', '), (')})]`],
    ['dashes', `8\n${written('-', ' ')} 0-0`],
    ['arrows in a list', `8\n- ${written(' <-> ', '\n- ')}`],
    ['comments', `; a cave\n8 ; rooms, all 8 of them\n${FLAT} ; tunnels\n0 0\n; the end`],
    ['a long line wrapped inside a pair', '8\n1 3 1 4 1 5 2 4 2 5 2\n8 3 6 3 6 4 6 8 8'],
    ['a fence', `\`\`\`\n8\n${FLAT}\n\`\`\`\n`],
    ['a title that starts with a number', `20 Rooms Deep\n8\n${FLAT}`],
    ['a title that ends with one', `Level 1\n\n8\n${FLAT}`],
  ])('reads %s', (_, text) => {
    expect(read(text)).toMatchObject({ ok: true, warnings: [], value: { level: shipped('eight-rooms') } });
  });

  it.each([
    ['3\n1 2 2\n', 2, 5, 'half a pair'],
    ['3\n1 2 2 9 0 0\n', 2, 7, 'no room 9'],
    ['3\n1 2 0 3 0 0\n', 2, 5, 'no room 0'],
    ['3\n1 2 0\n', 2, 5, 'lone 0'],
    ['3\n1 2 2 -3\n', 2, 7, 'negative'],
    ['-3\n1 2\n', 1, 1, 'negative'],
    ['3\n1.2 2 3\n', 2, 1, 'not a whole number'],
    ['3\n1 2 2 1e0\n', 2, 7, 'not a room number'],
    ['game: cave\n8 1 3 l 4 1 5 0 0', 2, 7, 'not a room number'],
    ['3\n1 2 0 0\nthe end\n', 3, 1, 'not a room number'],
    ['3\n1 2 0 0\n3\n2 3 0 0\n', 3, 1, 'one cave'],
    ['3\n1 2\n2 3\n3\n1 3\n3\n1 2\n', 4, 1, 'split over two lines'],
    ['4\n1-2-3-4\n', 2, 5, '1-2, 2-3'],
    ['4\n1 2 3 4\n2 1 3 4\n3 1 2 4\n4 1 2 3\n', 2, 1, 'a room and its doors'],
    [`1984\n8\n${FLAT} 0 0`, 3, 41, 'title: 1984'],
    [`12\n8\n${FLAT}`, 3, 39, 'title: 12'],
    [PAIRS.join('\n'), 1, 3, 'how many rooms'],
    ['0\n0 0', 1, 1, 'no rooms'],
    ['10001\n1 2', 1, 1, '10,000'],
    [`${'9'.repeat(400)}\n1 2`, 1, 1, '10,000'],
    ['player: 4\n3\n1 2', 1, 9, 'from 1 to 3'],
    ['rules: tactics\n3\n1 2', 1, 8, 'classic or escape'],
    ['treasures: 1\n3\n1 2', 1, 12, 'rules: escape'],
    ['rules: escape\n5\n1 2 2 3', 1, 8, 'needs 4 rooms'],
    ['rules: escape\ntreasures: 2\n4\n1 2 2 3 3 4', 2, 12, 'from 1 to 1'],
    ['rules: escape\nplayer: 1\nmonster: 2\n4\n1 2 2 3 3 4', 3, 10, 'cannot set out'],
    ['rules: escape\nplayer: 1\nmonster: 5\n5\n1 2 2 3 3 4', 3, 10, 'no path'],
    ['rules: escape\nmonster: 1\n4\n1 2 1 3 1 4', 2, 10, 'every tunnel'],
  ])('refuses %j', (text, line, column, cause) => {
    expect(read(text).errors).toEqual([{ line, column, message: expect.stringContaining(cause) }]);
  });

  it('makes no tunnel of a pair that needs a fourth door, and names it', () => {
    const { value, warnings } = read('5\n1 2 1 3\n1 1 1 4 5 1 0 0');
    expect(cave.reader.report(value.level).json.rooms).toEqual({
      1: [2, 3, 4],
      2: [1],
      3: [1],
      4: [1],
      5: [],
    });
    expect(warnings).toEqual([
      { line: 3, column: 1, message: expect.stringMatching(/pair 1 1 .* room 1 a fourth door/) },
      { line: 3, column: 9, message: expect.stringMatching(/pair 5 1 .* room 1 a fourth door/) },
    ]);
  });

  it('sums up a flood of warnings', () => {
    expect(read(`2\n${'1 2 '.repeat(500)}`).warnings.slice(100)).toEqual([
      { message: 'more pairs that would make a fourth door: 397' },
    ]);
  });

  it('lists every room and its doors', () => {
    expect(cave.reader.report(levelOf('3\n1 2 2 2')).lines).toEqual([
      'Room 1: <1> --> 2',
      'Room 2: <1> --> 1  <2> --> 2  <3> --> 2',
      'Room 3: no doors',
    ]);
  });
});

describe('the first line of a cave', () => {
  it.each([
    'Level 1\n8',
    '20 Rooms Deep\n8',
    '1 2 3 Go\n8',
    '5 3\n#####\n#1 2#\n#####',
    '5 2\n1   2\n',
    '3 1\n1 2',
    '3 3\n\n 1\n  2',
    '3 1\n1.2',
    '2010\n5 1\n1   2',
    '1   1\n h o ',
    '1...1\nh...o',
    '1984\n####\n#ho#\n####',
  ])('is not %j', (text) => {
    const lines = text.split('\n').map((line, index) => ({ text: line, line: index + 1 }));
    expect(cave.reader.opensBoard(lines, 0)).toBe(false);
  });

  it.each(['1', '2\n1 2', '2 1 2', '3\n3 1\n1 2', '3 0 0'])('is the first of %j', (text) => {
    expect(read(text).value.game).toBe(cave);
  });
});
