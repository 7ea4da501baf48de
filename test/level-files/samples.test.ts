import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { identityOf } from '../../src/play/level.ts';
import { read, refusalOf } from './support.ts';

const FOLDER = 'test/fixtures/level-files';
const sample = (name) => readFileSync(`${FOLDER}/${name}`);
const samples = readdirSync(FOLDER).filter((name) => name.endsWith('.txt'));

const REFUSALS = {
  'refused-half-a-pair.txt': /^f:2:5: 2 is half a pair/,
  'refused-misspelt-key.txt': /^f:1:1: unknown setting "helth"; did you mean "health: 5"/,
  'refused-no-fruit.txt': /^f: the board has no fruit/,
  'refused-no-hero.txt': /^f: the board has no hero/,
  'refused-no-such-room.txt': /^f:2:7: there is no room 9/,
  'refused-tab.txt': /^f:\d+:\d+: a tab/,
  'refused-two-boards.txt': /^f:10: a second board/,
  'refused-unknown-character.txt': /^f:\d+:\d+: unknown character/,
  'refused-walled-fruit.txt': /^f:2:6: the hero cannot reach this fruit/,
};

test.each(samples.filter((name) => !name.startsWith('refused')))(
  '%s plays as the clean file does',
  (name) => {
    const clean = name.startsWith('warehouse') ? 'zombie/warehouse' : 'cave/eight-rooms';
    expect(identityOf(read(sample(name)).value)).toBe(
      identityOf(read(readFileSync(`levels/${clean}.txt`)).value),
    );
  },
);

test.each(samples.filter((name) => name.startsWith('refused')))('%s says where and why', (name) => {
  expect(refusalOf(sample(name))).toMatch(REFUSALS[name]);
});

test('titles keep their letters', () => {
  expect(read(sample('warehouse-header.txt')).value.title).toBe('Das Lager für Anfänger');
  expect(read(sample('warehouse-titled.txt')).value.title).toBe('Level 1 - The Warehouse');
});
