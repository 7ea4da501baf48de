import { describe, expect, it } from 'vitest';
import { createDice, roll } from '../../src/core/dice.ts';

describe('dice', () => {
  it('give the rolls that stored games were played with', () => {
    const seeds = [0, 1, 7, 2 ** 32, Number.MAX_SAFE_INTEGER];
    expect(seeds.map((seed) => roll(seed, 3, 2, 1_000_000))).toMatchInlineSnapshot(`
      [
        831090,
        921994,
        972372,
        6534,
        958752,
      ]
    `);
  });

  it('land on every side about as often, whatever came the turn before', () => {
    const pairs = new Array(81).fill(0);
    for (let turn = 0; turn < 81_000; turn++) pairs[roll(5, turn, 0, 9) * 9 + roll(5, turn + 1, 0, 9)]++;
    expect(Math.min(...pairs)).toBeGreaterThan(880);
    expect(Math.max(...pairs)).toBeLessThan(1120);
  });

  it('shuffle without losing anything', () => {
    const items = [...new Array(50).keys()];
    const shuffled = createDice(1).shuffled(items);
    expect(shuffled).not.toEqual(items);
    expect(shuffled.toSorted((a, b) => a - b)).toEqual(items);
  });
});
