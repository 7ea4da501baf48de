// The program at its limits: a crowded board, a long replay, and a hint from a cold start.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDice } from '../../src/core/dice.ts';
import { LIMITS } from '../../src/core/limits.ts';
import { Probe, percentile } from './probe.ts';
import { walk, warehouse } from './subjects.ts';

function crowdedBoard(zombies: number): string {
  const side = LIMITS.boardSide;
  const cells = new Array(side * side).fill('.');
  const places = createDice(zombies).shuffled([...cells.keys()]);
  for (const [index, place] of places.slice(0, zombies + 21).entries())
    cells[place] = index < zombies ? 'z' : 'o';
  cells[places[zombies + 20]] = 'h';
  const rows = Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side).join(''));
  return `seed: 1\nhealth: 999\nrules: tactics\n${rows.join('\n')}\n`;
}

async function crowdedMove(command: readonly string[], home: string, zombies: number): Promise<string> {
  const text = crowdedBoard(zombies);
  writeFileSync(join(home, 'crowd.txt'), text);
  const probe = new Probe([...command, 'play', 'crowd.txt'], home);
  await probe.until(/menu/);
  const times = [];
  for (const move of walk(text, 100)) times.push((await probe.press(move))?.ms ?? []);
  await probe.stop();
  return `p50 ${percentile(times.flat(), 0.5).toFixed(1)} ms, p99 ${percentile(times.flat(), 0.99).toFixed(1)} ms`;
}

async function longReplay(command: readonly string[], home: string): Promise<string> {
  const level = warehouse(1_000_000);
  writeFileSync(join(home, 'long.txt'), `moves: ${walk(level, LIMITS.moves).join(' ')}\n${level}`);
  const probe = new Probe([...command, 'replay', 'long.txt'], home);
  const ms = await probe.until(/of 100000/);
  const peak = probe.stat('status', 'VmHWM') / 1024;
  await probe.stop();
  return `${ms.toFixed(0)} ms, ${peak.toFixed(0)} MB at most`;
}

async function firstHint(command: readonly string[], home: string, level: string): Promise<string> {
  const times = [];
  for (let seed = 1; seed <= 5; seed++) {
    const probe = new Probe([...command, 'play', level, '--seed', `${seed}`], home);
    await probe.until(/menu/);
    const pressedAt = performance.now() - probe.startedAt;
    probe.type('i');
    times.push((await probe.until(/assisted/)) - pressedAt);
    await probe.stop();
  }
  return `p50 ${percentile(times, 0.5).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`;
}

export async function measureLarge(
  command: readonly string[],
  home: string,
): Promise<Record<string, string>> {
  const figures = {};
  for (const zombies of [500, 1000, 2000, 4000]) {
    figures[`A move on 256x256 with ${zombies} zombies`] = await crowdedMove(command, home, zombies);
  }
  figures['Opening a 100,000-move replay'] = await longReplay(command, home);
  for (const level of ['zombie/warehouse', 'cave/dodecahedron', 'cycles/classic']) {
    figures[`The first hint on ${level}`] = await firstHint(command, home, level);
  }
  return figures;
}
