import { readdirSync, readFileSync } from 'node:fs';
import { createDice } from '../../../src/core/dice.ts';
import { zombie } from '../../../src/games/zombie/index.ts';
import { buildLevel } from '../../../src/games/zombie/level.ts';
import { readLevel } from '../../../src/play/level.ts';

const NAMES = readdirSync('levels/zombie', { recursive: true })
  .filter((file) => file.endsWith('.txt'))
  .map((file) => file.replaceAll('\\', '/').slice(0, -'.txt'.length))
  .sort();

export const CLASSICS = NAMES.filter((name) => !name.includes('/'));
/** In playing order, as `chapter/level`. */
export const CAMPAIGN = NAMES.filter((name) => name.includes('/'));

export function load(path) {
  const reading = readLevel(readFileSync(path, 'utf8'), [zombie]);
  if (!reading.ok) throw new Error(`${path}: ${reading.errors[0].message}`);
  return reading.value;
}

export const shipped = (name) => load(`levels/zombie/${name}.txt`);

/** A square board with these letters on random cells. */
export function scattered(side, letters, settings = {}, seed = 1) {
  const cells = createDice(seed).shuffled([...letters.padEnd(side * side)]);
  const rows = Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side).join(''));
  return buildLevel(rows, settings);
}
