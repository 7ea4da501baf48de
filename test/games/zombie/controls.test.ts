import { describe, expect, it } from 'vitest';
import { zombie } from '../../../src/games/zombie/index.ts';
import { begin, say, TACTICS } from './boards.ts';

const go = (direction) => ({ kind: 'direction', direction });
const command = (name) => ({ kind: 'command', name });
const click = (row, col) => ({ kind: 'cell', row, col });

function respond(state, intent, draft = null) {
  const response = zombie.controls.respond(state, state.toMove, draft, intent);
  return {
    moves: response.moves.join(''),
    draft: response.draft,
    notice: response.notice && say(response.notice),
  };
}

describe('a step', () => {
  const lastGasp = begin('o.h.z', { ...TACTICS, health: 1 });

  it('says why it is blocked', () => {
    expect(respond(begin('h#o'), go(6))).toEqual({ moves: '', draft: null, notice: 'A wall is in the way.' });
  });

  it('asks before losing the game, and takes the same key, a click or Enter for yes', () => {
    const { moves, draft, notice } = respond(lastGasp, go(6));
    expect([moves, notice]).toEqual(['', expect.stringContaining('loses the game')]);
    for (const intent of [go(6), click(0, 3), command('confirm')]) {
      expect(respond(lastGasp, intent, draft).moves).toBe('6');
    }
    expect(respond(lastGasp, go(4), draft)).toMatchObject({ moves: '4', draft: null });
  });

  it('does not ask when every move loses, or when she would live', () => {
    expect(respond(begin('#hzo', { health: 1 }), go(5)).moves).toBe('5');
    expect(respond(begin('o.h.z', TACTICS), go(6)).moves).toBe('6');
  });

  it('is not made by Enter alone', () => {
    expect(respond(lastGasp, command('confirm')).moves).toBe('');
  });
});

describe('a walk', () => {
  it.each([
    ['goes to the nearest fruit by path', 'o#h..o .#.... ......', {}, command('walk'), '666', undefined],
    ['takes a trapdoor', 'h1#1.o', {}, command('walk'), '666', undefined],
    ['goes to a clicked cell', 'h... .##. o...', { directions: 4 }, click(1, 3), '6662', undefined],
    ['goes through a clicked trapdoor', 'h..1#1o', {}, click(0, 3), '666', undefined],
    ['goes round to a diagonal in 4 directions', 'h# .. o.', { directions: 4 }, click(1, 1), '26', undefined],
    ['ends with the game', 'h.o..', {}, click(0, 4), '66', undefined],
    ['is one step in a team', 'h...o h....', {}, command('walk'), '6', undefined],
    ['stops when she is hunted', 'h.....o ####### ####z##', TACTICS, command('walk'), '66', /hunting/],
    ['stops short of a bite', 'h...o ##z##', TACTICS, command('walk'), '', /bitten/],
    ['spends no dodge', 'hz.o', TACTICS, command('walk'), '', /in the way/],
    ['has no way into a wall', 'h.#o ....', {}, click(0, 2), '', /no way/],
  ])('%s', (_name, board, settings, intent, moves, notice) => {
    expect(respond(begin(board, settings), intent)).toEqual({
      moves,
      draft: null,
      notice: notice && expect.stringMatching(notice),
    });
  });
});
