// Our light-cycle bot against any other, at equal time a move.
//
//   npm run bench -- bot --opponent CMD [--ms 100] [--maps DIR] [--arenas 10] [--rounds 1] [--seed 1] [--bot CMD]
//
// Set the opponent's own time to the same --ms. It plays on every map in DIR, or else on generated arenas of
// each difficulty in turn. Each start is played from both seats; rounds after the first open with random moves.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createDice } from '../src/core/dice.ts';
import { generate } from '../src/games/cycles/generate/index.ts';
import { HEADINGS } from '../src/games/cycles/heading.ts';
import { cycles } from '../src/games/cycles/index.ts';
import { type Arena, WALL } from '../src/games/cycles/level.ts';
import { ride } from '../src/games/cycles/rules.ts';
import { SEATS } from '../src/games/cycles/seats.ts';
import { isOver, type Race } from '../src/games/cycles/state.ts';
import { readLevel } from '../src/play/level.ts';
import { playBout } from '../src/referee/bout.ts';

const OPENING_MOVES = 2;
/** Each bot keeps its own time. The referee's limit only ends a game that hangs. */
const GRACE_MS = 3000;

const { values } = parseArgs({
  options: {
    opponent: { type: 'string' },
    bot: { type: 'string' },
    ms: { type: 'string', default: '100' },
    maps: { type: 'string' },
    arenas: { type: 'string', default: '10' },
    rounds: { type: 'string', default: '1' },
    seed: { type: 'string', default: '1' },
  },
});

function arenaTexts(): [name: string, text: string][] {
  const { maps } = values;
  if (maps) return readdirSync(maps).map((file) => [file, readFileSync(join(maps, file), 'utf8')]);
  return Array.from({ length: Number(values.arenas) }, (_, index) => {
    const request = { seed: Number(values.seed) + index, difficulty: 1 + (index % 5) };
    const made = generate(request);
    return [`seed ${request.seed}, difficulty ${request.difficulty}`, made.ok ? made.value : ''];
  });
}

/** Many bots of the contest read past the edge of a map with gaps in its border. A wall there plays the same. */
function walledIn(arena: Arena): Arena {
  const edge = WALL.repeat((arena.rows[0]?.length ?? 0) + 2);
  const [one, two] = arena.cycles;
  return {
    rules: 'simultaneous',
    rows: [edge, ...arena.rows.map((row) => WALL + row + WALL), edge],
    cycles: [
      { ...one, row: one.row + 1, col: one.col + 1 },
      { ...two, row: two.row + 1, col: two.col + 1 },
    ],
  };
}

function hasGaps({ rows }: Arena): boolean {
  const border = rows.map((row, index) => (index % (rows.length - 1) === 0 ? row : row[0] + row.slice(-1)));
  return /[^#]/.test(border.join(''));
}

function startOf(name: string, text: string, round: number): Race {
  const loaded = readLevel(text, [cycles]);
  if (!loaded.ok) throw new Error(`${name}: ${loaded.errors[0]?.message}`);
  const arena = loaded.value.level as Arena;
  let race = cycles.rules.start(hasGaps(arena) ? walledIn(arena) : { ...arena, rules: 'simultaneous' }, 0);
  const dice = createDice(Number(values.seed), round);
  for (let move = 0; round > 0 && move < 2 * OPENING_MOVES; move++) {
    const tries = dice.shuffled(HEADINGS).map((heading) => ride(race, move % 2, heading));
    race = tries.find((tried) => !isOver(tried)) ?? race;
  }
  return race;
}

/** `pairs` holds our points from each seat. The two games of a start are not independent, so pairs are the samples. */
function summary(pairs: readonly (readonly number[])[]): string {
  const mean = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0) / numbers.length;
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const score = mean(pairs.flat());
  const error = Math.sqrt(mean(pairs.map((pair) => (mean(pair) - score) ** 2)) / (pairs.length - 1));
  const [wins, draws, losses] = [1, 0.5, 0].map(
    (points) => pairs.flat().filter((got) => got === points).length,
  );
  const bySeat = SEATS.map(
    (seat) => `${percent(mean(pairs.map((pair) => pair[seat] ?? 0)))} from seat ${seat + 1}`,
  );
  return `${wins} wins, ${draws} draws, ${losses} losses: ${percent(score)} ± ${percent(1.96 * error)} (95%); ${bySeat.join(', ')}`;
}

const { opponent } = values;
if (!opponent) throw new Error('name the other bot with --opponent CMD');
const ours = values.bot ?? `node bin/zombie-tui.cjs bot --ms ${values.ms}`;
const pairs: number[][] = [];
for (let round = 0; round < Number(values.rounds); round++) {
  for (const [name, text] of arenaTexts()) {
    const pair: number[] = [];
    for (const seat of SEATS) {
      const commands = seat === 0 ? ([ours, opponent] as const) : ([opponent, ours] as const);
      const { winner, faults } = await playBout(
        startOf(name, text, round),
        commands,
        Number(values.ms) + GRACE_MS,
      );
      for (const fault of faults) console.log(`${commands[fault.seat]} ${fault.reason}`);
      pair.push(winner === null ? 0.5 : Number(winner === seat));
    }
    pairs.push(pair);
    console.log(`${name.padEnd(28)} ${pair.map((points) => points.toFixed(1)).join(' ')}`);
  }
  console.log(summary(pairs));
}
