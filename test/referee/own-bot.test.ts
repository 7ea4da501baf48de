import { describe, expect, it } from 'vitest';
import { nodeBudget } from '../../src/core/budget.ts';
import { answerMaps } from '../../src/referee/own-bot.ts';
import { writeMap } from '../../src/referee/protocol.ts';
import { play, start } from '../games/cycles/support.ts';

async function answer(input) {
  let output = '';
  const refusal = await answerMaps(
    input.split('\n'),
    (text) => {
      output += text;
    },
    () => nodeBudget(100),
  );
  return { output, error: refusal?.errors[0] };
}

describe('the protocol', () => {
  it('shows each bot itself as 1, and trails as walls', () => {
    const race = play(start('simultaneous', ['1..#', '...2']), 'e w');
    expect(writeMap(race, 0)).toBe('4 2\n#1 #\n  2#\n');
    expect(writeMap(race, 1)).toBe('4 2\n#2 #\n  1#\n');
  });
});

describe('our bot', () => {
  it('answers each map with a digit', async () => {
    const maps = ['1 3\n \n1\n2', '3 1\n21 ', '1 3\n2\n1\n', '3 1\n 12'];
    expect(await answer(`${maps.join('\n')}\n`)).toEqual({ output: '1\n2\n3\n4\n', error: undefined });
  });

  it.each([
    ['hello', /width and height/, 1],
    ['3 1\n21 \n3 1\n1x2', /"x" is not part/, 4],
    ['3 3\n21 ', /ended after 1 of a map's 3 rows/, 2],
  ])('says what is wrong with %j', async (input, message, line) => {
    expect((await answer(input)).error).toMatchObject({ message: expect.stringMatching(message), line });
  });
});
