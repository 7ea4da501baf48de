import { describe, expect, it } from 'vitest';
import { playThrough, setupOf } from '../../src/play/begin.ts';
import { giveHint } from '../../src/play/hint.ts';
import { Match } from '../../src/play/match.ts';
import { afterWaiting } from '../../src/play/thinking.ts';
import { inlineThinker, levelOf } from '../support/app.ts';

// Once the zombie has come past the alcove, she cannot get by it to the fruit.
const ALCOVE = 'health: 1\nsmell: 9\n############\n#h        z#\n####o#######\n############';

function hintsAfter(moves) {
  const named = levelOf(`moves: ${moves}\n${ALCOVE}`);
  const timeline = playThrough(named.level, 1).value;
  const occupants = [{ kind: 'person', name: 'Ada', playerId: 1 }];
  const match = new Match(setupOf(named, 1), timeline, { occupants }, { write() {} });
  const shown = [];
  return new Promise((resolve) => {
    giveHint(match, 0, inlineThinker, (hint) => {
      shown.push(hint);
      if (hint.final) resolve(shown);
    });
  });
}

describe('a hint', () => {
  it('gives a winning move while there is one', async () => {
    expect(await hintsAfter('')).toMatchObject([{ moves: ['6'], words: [{ key: 'zombie.advice.clean' }] }]);
  });

  it('gives a move at once when there is no win from here, and then says how far back one is', async () => {
    const [quick, thorough] = await hintsAfter('5 5 5 5 5 5 5');
    expect(quick).toMatchObject({ moves: [expect.any(String)], final: false });
    const { key, values } = thorough.words.at(-1);
    expect(key).toBe('shell.win-back');
    expect(await hintsAfter('5 '.repeat(7 - values.count))).toMatchObject([{ final: true }]);
  });
});

it.each([
  ['hint', 40, 110],
  ['hint', 5000, 50],
  ['hint', -9, 150],
  ['advise', 40, 150],
])('leaves a %s job that waited %i ms with %i of its 150', (kind, waited, left) => {
  expect(afterWaiting({ kind, ms: 150 }, waited).ms).toBe(left);
});
