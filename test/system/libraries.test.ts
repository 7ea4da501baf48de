import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { openLibrary } from '../../src/system/level-library.ts';
import { openThemeLibrary } from '../../src/system/theme-library.ts';
import { makeHome } from '../support/program.ts';

const BOARD = '#####\n#h o#\n#####\n';

const ownIn = (library) => library.list().filter(({ id }) => id.startsWith('own/'));

describe("the player's own levels", () => {
  test('each have an id of their own, however alike their files are named', () => {
    const names = ['maze.txt', 'x', 'x.txt', 'x.txt.txt'];
    const home = makeHome(Object.fromEntries(names.map((name) => [name, `title: ${name}\n${BOARD}`])));
    const library = openLibrary(GAMES, home);
    const ids = ownIn(library).map(({ id }) => id);
    expect(ids).toEqual(['own/maze', 'own/x', 'own/x.txt', 'own/x.txt.txt']);
    expect(ids.map((id) => library.find(id).reading.value.title)).toEqual(names);
  });

  test.each([
    ['moves: 6 6', undefined],
    ['moves: 6 8', 'move 2, "8", is illegal: A wall is in the way.'],
    ['moves: 6 6 4', 'move 3, "4", is illegal: The game is already over.'],
  ])('with "%s" are listed with the fault %s', (moves, fault) => {
    const [entry] = ownIn(openLibrary(GAMES, makeHome({ 'a.txt': `seed: 1\n${moves}\n${BOARD}` })));
    expect([entry.game, entry.reading.errors?.[0].message]).toEqual(['zombie', fault]);
  });

  test('may be a link to a pack that lies elsewhere, listed after the loose ones', () => {
    const home = makeHome({ 'levels/z.txt': BOARD, 'elsewhere/10-c.txt': BOARD, 'elsewhere/2-b.txt': BOARD });
    symlinkSync(join(home, 'elsewhere'), join(home, 'levels/docks'));
    expect(ownIn(openLibrary(GAMES, join(home, 'levels'))).map(({ id, pack }) => [id, pack])).toEqual([
      ['own/z', 'Your levels'],
      ['own/docks/2-b', 'Your levels: Docks'],
      ['own/docks/10-c', 'Your levels: Docks'],
    ]);
  });
});

test('own themes each have a name of their own, whatever the case of .json', () => {
  const files = { 'lion.json': 'own-own-lion', 'own-lion.json': 'own-lion', 'Robot.JSON': 'Robot' };
  const home = makeHome(
    Object.fromEntries(Object.keys(files).map((title) => [title, JSON.stringify({ title })])),
  );
  const themes = openThemeLibrary(GAMES, home);
  expect(Object.values(files).map((name) => themes.find(name).title)).toEqual(Object.keys(files));
});
