import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chartOf } from '../../../src/games/cave/chart.ts';
import { cave } from '../../../src/games/cave/index.ts';
import { sheetFor } from '../../../src/games/cave/view/map/atlas.ts';
import { chooseLattice } from '../../../src/games/cave/view/map/lattice.ts';
import { PLAYERS } from './players.ts';
import { anyCave, anyPicks, levelOf, NO_SIGHT, PANE, paint, play, shipped, statesOf } from './support.ts';

const anyState = fc
  .tuple(fc.oneof(anyCave('classic', 40), anyCave('escape', 40)), fc.nat(), anyPicks(10))
  .map(([level, seed, picks]) => statesOf(level, seed, picks).at(-1));
const paneOf = (least, most) =>
  fc.record({
    width: fc.integer({ min: least.width, max: most.width }),
    height: fc.integer({ min: least.height, max: most.height }),
  });
const LARGE = { width: 130, height: 45 };
const eightRooms = () => cave.rules.start({ ...shipped('eight-rooms'), player: 2, monster: 5 }, 1);

describe('the map', () => {
  it('shows doubled tunnels, loops, and both rooms with their doors', () => {
    expect(`\n${paint(eightRooms())}`).toMatchInlineSnapshot(`
      "
            ┌─────┐    ┌─────┐
            │  7  │    │  8  ├─┐
            └─────┘    └──┬─┬┘ │
                          │ └──┘
                          3
                       ╔══╧══╗    ┌─────┐    ┌─────┐
                       ║ @ 2 ╟1───┤  4  ├────┤  6  │
                       ╚══╤══╝    └──┬──┘    └┬─┬──┘
                          2          │        │ │
                          2          │        │ │
                       ┌──┴──┐    ┌──┴──┐    ┌┴─┴──┐
                       │ M 5 ├1───┤  1  ├────┤  3  │
                       └─────┘    └─────┘    └─────┘
             @ 2:  <1> --> 4  <2> --> 5  <3> --> 8
             M 5:  <1> --> 1  <2> --> 2"
    `);
  });

  it('keeps the lines of doors by the map in a tall pane', () => {
    expect(paint(eightRooms(), { pane: LARGE })).toMatch(/[┘│]\n\n +@ 2: .*\n +M 5: .*\n{5}/);
  });

  it('stands in the middle once a dark cave is revealed', () => {
    const ended = { ...cave.rules.start(shipped('dodecahedron'), 1), status: 'lost' };
    const rows = paint(ended, { pane: LARGE })
      .split('\n')
      .filter((row) => /[│─]/.test(row));
    const left = Math.min(...rows.map((row) => row.search(/\S/)));
    const right = LARGE.width - Math.max(...rows.map((row) => row.trimEnd().length));
    expect(Math.abs(left - right)).toBeLessThanOrEqual(1);
  });

  it('stays inside a pane of any size, in pure ASCII when asked', () => {
    fc.assert(
      fc.property(anyState, paneOf({ width: 0, height: 0 }, { width: 40, height: 12 }), (state, pane) => {
        const isBad = ({ row, col, text = ' ' }) =>
          row < 0 || col < 0 || row >= pane.height || col + text.length > pane.width || /[^ -~]/.test(text);
        expect(cave.view.picture(state, NO_SIGHT).draw(pane, false).filter(isBad)).toEqual([]);
      }),
    );
  });

  it('covers no label, and joins her room to each neighbour by a numbered door', () => {
    fc.assert(
      fc.property(anyState, fc.oneof(fc.constant(PANE), paneOf(PANE, LARGE)), (state, pane) => {
        const height = pane.height - (state.rules === 'classic' ? 2 : 1);
        const { centres, tunnels } = sheetFor(state, chooseLattice({ ...pane, height }, state.cave.size));
        const map = paint(state, { pane }).split('\n').slice(0, height).join('\n');
        for (const room of centres.keys()) {
          expect(map).toMatch(new RegExp(`[ ([░@M?♦▲]${room}[ )\\]░@?♦▲]`));
        }
        const ends = tunnels.flatMap(({ doorways }) =>
          doorways.flatMap(({ room, door }, at) =>
            room === state.player ? [[door, doorways[1 - at]?.room]] : [],
          ),
        );
        expect(ends.sort()).toEqual(
          chartOf(state)
            .neighbours(state.player)
            .map((to, at) => [at + 1, to]),
        );
      }),
      { numRuns: 20 },
    );
  });

  it('is the same whether or not earlier moves were drawn', () => {
    let state = cave.rules.start(shipped('old-mine'), 2);
    while (state.turn < 15) {
      paint(state);
      state = play(state, PLAYERS.careful(state));
    }
    expect(paint(structuredClone(state))).toBe(paint(state));
  });

  it('moves no room on a turn that discovers nothing', () => {
    let state = cave.rules.start(shipped('honeycomb'), 1);
    const lattice = chooseLattice(PANE, 16);
    let quietTurns = 0;
    for (let next = state; next.status === 'playing'; next = play(state, PLAYERS.careful(state))) {
      if (next.explored === state.explored) {
        expect(sheetFor(next, lattice).centres).toEqual(sheetFor(state, lattice).centres);
        quietTurns++;
      }
      state = next;
    }
    expect(quietTurns).toBeGreaterThan(5);
  });

  it('follows her through 10,000 rooms', () => {
    const pairs = Array.from({ length: 9999 }, (_, at) => `${at + 1} ${at + 2}`);
    const start = cave.rules.start(levelOf(`player: 5000\nmonster: 10000\n10000\n${pairs.join('\n')}`), 1);
    const map = paint(play(start, Array(60).fill(2).join(' ')));
    for (const label of ['(5059)', '[@5060]', '(5061)', '<2> --> 5061']) expect(map).toContain(label);
    expect(map).not.toContain('5000');
  });

  it('goes where a door or a neighbouring room is clicked', () => {
    const strokes = cave.view.picture(eightRooms(), NO_SIGHT).draw(PANE, true);
    const click = (text) => strokes.find((stroke) => stroke.text === text).onClick?.name;
    expect(['<2> --> 5', '8', '4', '6', '<1> --> 1'].map(click)).toEqual([
      '2',
      '3',
      '1',
      undefined,
      undefined,
    ]);
  });

  it('draws a picked or advised tunnel with double lines', () => {
    const picked = paint(eightRooms(), { sight: { ...NO_SIGHT, draft: 1 } });
    expect(picked).not.toBe(paint(eightRooms()));
    expect(paint(eightRooms(), { sight: { ...NO_SIGHT, hint: ['1'] } })).toBe(picked);
  });
});
