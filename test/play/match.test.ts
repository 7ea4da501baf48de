import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/core/limits.ts';
import { GAMES } from '../../src/games/index.ts';
import { restoring, setupOf } from '../../src/play/begin.ts';
import { computerOccupant, drive } from '../../src/play/driver.ts';
import { Match } from '../../src/play/match.ts';
import { Timeline } from '../../src/play/timeline.ts';
import { finish } from '../../src/play/work.ts';
import { levelOf } from '../support/app.ts';

const YARD = 'health: 999\n##########\n#h    z  #\n#   z    #\n########o#\n##########';
const ARENA = '12 5\n\n\n1          2\n\n\n';
const PERSON = { kind: 'person', name: 'Ada', playerId: 1 };

/** A match, and a copy of its journal that is kept as a store would: from the changes alone. */
function begin(text, occupants = [PERSON]) {
  const named = levelOf(text);
  const stored = { entries: [], writes: 0 };
  const journal = {
    write(progress, changedFrom) {
      const entries = [...stored.entries.slice(0, changedFrom), ...progress.entries.slice(changedFrom)];
      Object.assign(stored, progress, { entries, writes: stored.writes + 1 });
    },
  };
  return {
    match: new Match(setupOf(named, 7), new Timeline(named.level, 7), { occupants }, journal),
    stored,
  };
}

describe('a match', () => {
  it('stores a move before anyone hears of it', () => {
    const { match, stored } = begin(YARD);
    const heard = [];
    match.listen(() => heard.push([...stored.entries]));
    match.play(0, ['6']);
    expect(heard).toEqual([['6']]);
  });

  it('stores nothing for a blocked step, or for text that looks like a restart', () => {
    const { match, stored } = begin(YARD);
    expect(match.play(0, ['8'])).not.toBeNull();
    expect(match.play(0, ['|'])).not.toBeNull();
    expect(stored.writes).toBe(0);
  });

  it('undoes a restart, and is assisted only once it has undone', () => {
    const { match } = begin(YARD);
    match.play(0, ['6', '5']);
    const before = match.now;
    match.restart();
    expect([match.moves, match.assisted]).toEqual([[], false]);
    match.undo();
    expect([match.now, match.moves, match.assisted]).toEqual([before, ['6', '5'], true]);
  });

  it('comes back from its journal with the same position, log and redo, whatever was done', () => {
    const action = fc.constantFrom('4', '6', '5', '2', '8', 'undo', 'undo', 'redo', 'restart', 'many');
    fc.assert(
      fc.property(fc.array(action, { minLength: 1, maxLength: 30 }), (actions) => {
        const { match, stored } = begin(YARD);
        match.save();
        for (const name of actions) {
          if (name in match) match[name]();
          else match.play(0, name === 'many' ? new Array(63).fill('5') : [name]);
        }
        const restored = finish(restoring(match.setup, stored, GAMES)).value;
        expect(restored.now).toEqual(match.now);
        expect(restored.entries).toEqual(match.timeline.entries);
      }),
      { numRuns: 40 },
    );
  });

  it('ends as a draw at the move limit', () => {
    const { match } = begin('####\n#ho#\n####');
    match.play(0, new Array(LIMITS.moves + 5).fill('5'));
    expect([match.outcome.status, match.moves.length]).toEqual(['draw', LIMITS.moves]);
    for (const cursor of [99_999, 65_536, 8191, 1])
      expect(match.timeline.momentAt(cursor).moves).toBe(cursor);
  });

  it("holds the second seat's sealed move until the first has come", () => {
    const { match, stored } = begin(ARENA, [PERSON, PERSON]);
    expect(match.play(1, ['x'])).not.toBeNull();
    match.play(1, ['n']);
    expect([match.moves, match.awaited, stored.held]).toEqual([[], [0], [null, 'n']]);
    match.play(0, ['s']);
    expect([match.moves, match.awaited, stored.held]).toEqual([
      ['s', 'n'],
      [0, 1],
      [null, null],
    ]);
  });

  it('takes back a held move, and no more', () => {
    const { match } = begin(ARENA, [PERSON, PERSON]);
    for (const [seat, move] of [
      [0, 'e'],
      [1, 'w'],
      [1, 'n'],
    ])
      match.play(seat, [move]);
    match.undo();
    expect([match.moves, match.awaited]).toEqual([
      ['e', 'w'],
      [0, 1],
    ]);
  });

  it("undoes a whole turn, with the computer's answer", () => {
    const { match } = begin(`rules: growing\n${ARENA}`, [PERSON, computerOccupant(1)]);
    for (const [seat, moves] of ['e', 'w', 'e e', 'w w'].entries()) match.play(seat % 2, moves.split(' '));
    match.undo();
    expect(match.moves).toEqual(['e', 'w']);
    match.redo();
    expect(match.moves).toHaveLength(6);
  });

  it('gives the game to the rival of a seat that resigns', () => {
    const { match, stored } = begin(ARENA, [PERSON, PERSON]);
    match.end({ reason: 'resigned', seat: 0 });
    expect(stored).toMatchObject({ status: 'won', winner: 1, score: null });
    expect(match.awaited).toEqual([]);
  });
});

describe('a driver', () => {
  function driven() {
    const { match } = begin(`rules: growing\n${ARENA}`, [PERSON, computerOccupant(1)]);
    const asked = [];
    const choose = (_state, _seat, answer) => {
      const question = { answer, calledOff: false };
      asked.push(question);
      return () => {
        question.calledOff = true;
      };
    };
    drive(match, 1, { choose });
    match.play(0, ['e']);
    return { match, asked };
  }

  it('is called off by an undo', () => {
    const { match, asked } = driven();
    match.undo();
    expect(asked.map(({ calledOff }) => calledOff)).toEqual([true]);
  });

  it.each([{ fault: 'it crashed' }, { moves: ['nonsense'] }])('loses by %j', (choice) => {
    const { match, asked } = driven();
    asked[0].answer(choice);
    expect([match.ending, match.outcome.winner]).toEqual([{ reason: 'fault', seat: 1 }, 0]);
  });
});
