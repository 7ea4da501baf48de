import { describe, expect, it } from 'vitest';
import { cycles } from '../../../src/games/cycles/index.ts';
import { OPEN_FIELD, play, start, words } from './support.ts';

const ARROWS = { up: 8, right: 6, down: 2, left: 4 };

function press(race, keys, seat = race.toMove) {
  let response = { draft: null };
  for (const key of keys.split(' ')) {
    const intent =
      key in ARROWS ? { kind: 'direction', direction: ARROWS[key] } : { kind: 'command', name: key };
    response = cycles.controls.respond(race, seat, response.draft, intent);
  }
  return {
    ...response,
    plan: response.draft?.steps.join(' '),
    told: response.notice && words(response.notice),
  };
}

function status(race, draft) {
  const rows = cycles.view.status(race, { seat: race.toMove, draft, hint: null });
  return rows.map((row) => (row.kind === 'gauge' ? `${words(row.label)} ${row.figure}` : words(row.text)));
}

describe('planning a growing turn', () => {
  // Player 1 is at row 2, column 3, facing east, with three moves to make.
  const race = play(start('growing', OPEN_FIELD), 'f r f f f l');

  it('lays out steps by arrows and by turns, and plays nothing until Enter', () => {
    expect(press(race, 'up r f')).toMatchObject({ moves: [], plan: 'n e e' });
    expect(press(race, 'up r f go')).toMatchObject({ moves: ['n', 'e', 'e'], draft: null });
  });

  it('shows how many moves remain', () => {
    expect(status(race, press(race, 'f').draft)).toEqual(
      expect.arrayContaining(['Plan 1/3', '2 moves left to plan']),
    );
  });

  it('takes steps back', () => {
    expect(press(race, 'up r back').plan).toBe('n');
    expect(press(race, 'up back back').draft).toBeNull();
  });

  it('keeps to the length of the turn', () => {
    expect(press(race, 'f go')).toMatchObject({
      moves: [],
      plan: 'e',
      told: expect.stringMatching(/^2 more moves/),
    });
    expect(press(race, 'f f f f')).toMatchObject({
      plan: 'e e e',
      told: expect.stringMatching(/Press Enter/),
    });
  });

  it('ignores a reverse into the trail, played or planned', () => {
    expect(press(race, 'left')).toMatchObject({ draft: null, told: 'Your own trail is behind you.' });
    expect(press(race, 'up down').plan).toBe('n');
  });

  it('lets a cycle with no trail set off backwards', () => {
    expect(press(start('growing', ['.1.2.']), 'left').plan).toBe('w');
  });

  it('says that a plan crashes, and asks again before playing it', () => {
    const laid = press(race, 'up up up');
    expect(laid.told).toMatch(/^That crashes into the edge/);
    expect(status(race, laid.draft)).toContain('This plan crashes!');
    expect(press(race, 'up up up go')).toMatchObject({
      moves: [],
      told: expect.stringMatching(/Enter again/),
    });
    expect(press(race, 'up up up go go').moves).toEqual(['n', 'n', 'n']);
    expect(press(race, 'up up up go back up go').moves).toEqual([]);
  });

  it('plans the rest of a turn, clear of dead ends', () => {
    const pocket = { ...start('growing', ['1..#...', '.###..2', '.......']), movesLeft: 5 };
    expect(press(pocket, 'fill').plan).toBe('s s e e e');
    expect(press(race, 'up fill').plan).toMatch(/^n . .$/);
  });

  it('lets a trapped player finish', () => {
    const trapped = start('growing', ['1#.2']);
    expect(cycles.rules.outcome(play(trapped, press(trapped, 'fill go go').moves)).winner).toBe(1);
  });

  it('rides towards a click', () => {
    const click = (row, col) =>
      cycles.controls.respond(race, 0, null, { kind: 'cell', row, col }).draft?.steps;
    expect(click(2, 5)).toEqual(['e', 'e']);
    expect(click(2, 8)).toEqual(['e', 'e', 'e']);
    expect(click(2, 3)).toBeUndefined();
  });
});

describe('steering under simultaneous rules', () => {
  const race = play(start('simultaneous', OPEN_FIELD), 'f f');

  it('seals a move at once, for either seat', () => {
    expect(press(race, 'up', 0).moves).toEqual(['n']);
    expect(press(race, 'left', 1).moves).toEqual(['w']);
  });

  it('ignores a reverse', () => {
    expect(press(race, 'right', 1)).toMatchObject({ moves: [], told: 'Your own trail is behind you.' });
  });
});
