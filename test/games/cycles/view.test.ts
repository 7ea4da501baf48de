import { describe, expect, it } from 'vitest';
import { cycles } from '../../../src/games/cycles/index.ts';
import { OPEN_FIELD, play, start, words } from './support.ts';

function draw(race, sight, form = 'glyph') {
  const picture = cycles.view.picture(race, { seat: 0, draft: null, hint: null, ...sight });
  return Array.from({ length: picture.height }, (_, row) =>
    Array.from({ length: picture.width }, (_, col) => {
      const tile = picture.tileAt(row, col);
      return tile ? cycles.look.roles[tile.role][form][0] : '.';
    }).join(''),
  );
}

describe('the view', () => {
  const race = play(start('growing', OPEN_FIELD), 'e w n e s w');

  it('draws each trail as a line, in its own style', () => {
    expect(draw(race)).toEqual(['.........', '.╔►......', '═╝.....┌─', '......←┘.', '.........']);
  });

  it('tells everything apart in one column of ASCII', () => {
    const sight = { draft: { steps: ['e', 'e'], warned: false }, hint: ['l', 'r'] };
    expect(draw(race, sight, 'ascii')).toEqual([
      '..??.....',
      '.o++>....',
      'oo.....xx',
      '......Wx.',
      '.........',
    ]);
  });

  it('marks where a plan would crash, and where a cycle did', () => {
    expect(draw(race, { draft: { steps: ['n', 'n'], warned: false } }, 'ascii')[0]).toBe('..*......');
    expect(draw(play(race, 'n n'), {}, 'ascii')[0]).toBe('..*......');
  });

  it('counts the room that each player reaches first', () => {
    const rows = cycles.view.status(start('simultaneous', ['..1...2']), { seat: 0, draft: null, hint: null });
    expect(rows.filter((row) => row.kind === 'gauge').map((row) => row.figure)).toEqual(['3', '1']);
  });

  it('speaks what lies each way', () => {
    expect(words(cycles.view.describe(race, 0))).toBe(
      'Player 1 is at row 1, column 2, facing east. Player 2 is at row 3, column 6, facing west. ' +
        'North: 1 free cell, then the edge. East: 6 free cells, then the edge. ' +
        'South: 3 free cells, then the edge. West: your own trail. Round 3. Player 1 has 3 moves to make.',
    );
  });
});
