import { describe, expect, it } from 'vitest';
import { nodeBudget } from '../../src/core/budget.ts';
import { GAMES } from '../../src/games/index.ts';
import { playThrough, setupOf } from '../../src/play/begin.ts';
import { hintJob, wordsOfHint } from '../../src/play/hint.ts';
import { Match } from '../../src/play/match.ts';
import { runJob } from '../../src/play/thinking.ts';
import { levelOf } from '../support/app.ts';

// Once the zombie has come past the alcove, she cannot get by it to the fruit.
const ALCOVE = 'health: 1\nsmell: 9\n############\n#h        z#\n####o#######\n############';

function hintAfter(moves) {
  const named = levelOf(`moves: ${moves}\n${ALCOVE}`);
  const timeline = playThrough(named.level, 1).value;
  const occupants = [{ kind: 'person', name: 'Ada', playerId: 1 }];
  const match = new Match(setupOf(named, 1), timeline, { occupants }, { write() {} });
  return runJob(hintJob(match, 0), GAMES, () => nodeBudget(50_000));
}

describe('a hint', () => {
  it('gives a winning move while there is one', () => {
    expect(hintAfter('')).toMatchObject({ advice: { moves: ['6'], hopeless: false }, winBack: null });
  });

  it('says how far back a win is, when there is none from here', () => {
    const hint = hintAfter('5 5 5 5 5 5 5');
    expect(hint.advice.hopeless).toBe(true);
    expect(hintAfter('5 '.repeat(7 - hint.winBack)).advice.hopeless).toBe(false);
    expect(wordsOfHint(hint).at(-1)).toMatchObject({
      key: 'shell.win-back',
      values: { count: hint.winBack },
    });
  });
});
