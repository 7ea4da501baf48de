// Released rules never change. If one of these fails, stored games would replay differently: mend the rules.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { playThrough } from '../../src/play/begin.ts';
import { levelOf } from '../support/app.ts';

const FOLDER = 'test/fixtures/replays';
const EXPECTED = JSON.parse(readFileSync(`${FOLDER}/expected.json`, 'utf8'));
/** The positions in each game's JSON. Fields may be added, so the others are left out. */
const POSITIONS = ['heroes', 'zombies', 'player', 'monster', 'players', 'row', 'col', 'health', 'heading'];

const replays = readdirSync(FOLDER).filter((file) => file.endsWith('.txt'));

it.each(replays)('%s takes the same course to the same end', (file) => {
  const { level } = levelOf(readFileSync(`${FOLDER}/${file}`, 'utf8'));
  const timeline = playThrough(level, level.seed).value;
  const { toJson } = level.game.rules;
  const course = timeline.entries.map((_, index) => toJson(timeline.momentAt(index).state));
  const found = {
    status: timeline.outcome.status,
    end: toJson(timeline.now.state),
    course: createHash('sha256').update(JSON.stringify(course, POSITIONS)).digest('hex').slice(0, 16),
  };
  expect(found).toMatchObject(EXPECTED[file]);
});
