import { describe, expect, it } from 'vitest';
import { formatProblem } from '../../../src/core/problem.ts';
import { zombie } from '../../../src/games/zombie/index.ts';
import { readLevel } from '../../../src/play/level.ts';

const read = (text) => readLevel(`game: zombie\n${text.replaceAll('/', '\n')}`, [zombie]);
const identity = (text) => zombie.reader.identity(read(text).value.level);

describe('reading a level', () => {
  it('takes its settings, with defaults by rule set', () => {
    expect(read('#ho#').value.level).toMatchObject({ rules: 'classic', health: 10, smell: 2, directions: 8 });
    const { level } = read('rules: Tactics/smell: 0/par: 7/directions: 4/#ho#').value;
    expect(level).toMatchObject({ rules: 'tactics', health: 3, smell: 0, directions: 4, par: 7 });
  });

  it.each([
    ['#.o#', /^f: .*no hero/],
    ['#h.#', /^f: .*no fruit/],
    ['#hhh#/#hho#', /^f:3:3: .*5 heroes/],
    ['#h#o#', /^f:2:4: .*cannot reach/],
    ['#h^o#', /^f:2:4: .*cannot reach/],
    ['directions: 4/#h##/##o#', /^f:4:3: .*in 4 directions/],
    ['#h1o#1#', /^f:2:4: .*cannot reach/],
    ['#h1o#', /^f:2:3: trapdoor 1 has no other end/],
    ['#ho222#', /^f:2:6: trapdoor 2 appears more than twice/],
    ['health: 0/#ho#', /^f:2:9: health is "0"/],
    ['directions: 6/#ho#', /^f:2:13: .*8 or 4/],
    ['rules: escape/#ho#', /^f:2:8: .*classic or tactics/],
  ])('refuses %s', (text, message) => {
    expect(formatProblem('f', read(text).errors[0])).toMatch(message);
  });

  it('counts a fruit that a trapdoor or any one hero reaches', () => {
    expect([read('#h1#1o#').ok, read('#h#ho#').ok]).toEqual([true, true]);
  });

  it('gives one identity to levels that play alike', () => {
    expect(identity('title: A/par: 3/#h7#7o#')).toBe(identity('health: 10/#H1#1O#'));
    expect(identity('smell: 3/#ho#')).not.toBe(identity('#ho#'));
  });
});
