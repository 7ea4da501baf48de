import { copyFileSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { identityOf, readLevel } from '../../src/play/level.ts';
import { MIGRATIONS } from '../../src/store/schema.ts';
import { LOCAL_PLAYER as ME } from '../../src/store/store.ts';
import { contentsOf, FIXTURE_TIME } from './contents.ts';
import { query, tempFile, testStore } from './support.ts';

const SCHEMA = 'SELECT name, sql FROM sqlite_schema ORDER BY name';

// A new migration fails here until scripts/store-fixture.ts has made its fixture.
describe.each(MIGRATIONS.map((_, index) => index + 1))('a store of version %i', (version) => {
  const fixture = (ending) => new URL(`../fixtures/stores/version-${version}.${ending}`, import.meta.url);

  function openCopy() {
    const file = tempFile();
    copyFileSync(fixture('db'), file);
    return { file, store: testStore({ file, now: () => FIXTURE_TIME }) };
  }

  test('opens whole', () => {
    // An upgrade raises the revision of each unfinished game.
    const withoutRevisions = (key, value) => (key === 'revision' ? undefined : value);
    const expected = JSON.parse(readFileSync(fixture('json'), 'utf8'), withoutRevisions);
    expect(contentsOf(openCopy().store)).toMatchObject(expected);
  });

  test('ends with the same schema as a new one', () => {
    const fresh = tempFile();
    testStore({ file: fresh });
    expect(query(openCopy().file, SCHEMA)).toEqual(query(fresh, SCHEMA));
  });

  test('holds levels that still read, and still find their scores', () => {
    const { games } = contentsOf(openCopy().store);
    const identities = games.map(({ setup }) => identityOf(readLevel(setup.levelText, GAMES).value));
    expect(identities).toEqual(games.map(({ setup }) => setup.identity));
  });

  test('can be played on', () => {
    const { games } = openCopy().store;
    const game = games.load(games.toContinue(ME).id);
    const { entries, cursor } = game.progress;
    games.resume(game).write({ ...game.progress, cursor: cursor + 1 }, entries.length);
    expect(games.moves(game.id)).toEqual(['5', '8', '5']);
  });
});
