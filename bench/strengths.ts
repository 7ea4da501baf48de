// The three computer players of Light Cycles against each other, and what an arena's difficulty means.
//
//   npm run bench -- strengths [--arenas 30] [--nodes 3000] [--seeds 100]
//
// Budgets are in nodes, so a run repeats exactly. In play, strength 3 gets many times this budget.
import { parseArgs } from 'node:util';
import { nodeBudget } from '../src/core/budget.ts';
import { createDice } from '../src/core/dice.ts';
import type { Strength } from '../src/core/game.ts';
import { generate } from '../src/games/cycles/generate/index.ts';
import { HEADINGS } from '../src/games/cycles/heading.ts';
import { cycles } from '../src/games/cycles/index.ts';
import { type Arena, FLOOR, RULE_SETS } from '../src/games/cycles/level.ts';
import { ride } from '../src/games/cycles/rules.ts';
import type { Pair } from '../src/games/cycles/seats.ts';
import { isOver, type Race } from '../src/games/cycles/state.ts';
import { readLevel } from '../src/play/level.ts';

const { values } = parseArgs({
  options: {
    arenas: { type: 'string', default: '30' },
    nodes: { type: 'string', default: '3000' },
    seeds: { type: 'string', default: '100' },
  },
});

type Player = (race: Race) => readonly string[];

function computer(strength: Strength): Player {
  return (race) => cycles.advise(race, race.toMove, nodeBudget(Number(values.nodes)), strength).moves;
}

/** Rides straight on, and turns at random only when it must. */
const simpleBot: Player = (race) => {
  const seat = race.toMove;
  const dice = createDice(race.seed, race.ridden[0] + race.ridden[1]);
  const ways = [race.cycles[seat]?.heading ?? 'n', ...dice.shuffled(HEADINGS)];
  return [ways.find((heading) => !isOver(ride(race, seat, heading))) ?? 'f'];
};

function newRace(seed: number, difficulty: number, rules: Arena['rules']): Race {
  const made = generate({ seed, difficulty });
  const loaded = readLevel(made.ok ? made.value : '', [cycles]);
  if (!loaded.ok) throw new Error(`no arena for seed ${seed}`);
  return cycles.rules.start({ ...(loaded.value.level as Arena), rules }, seed);
}

function playOut(start: Race, players: Pair<Player>): Race {
  let race = start;
  while (!isOver(race)) {
    for (const move of players[race.toMove === 0 ? 0 : 1](race)) {
      const step = cycles.rules.apply(race, move);
      if (step.ok) race = step.state;
    }
  }
  return race;
}

function match(rules: Arena['rules'], stronger: Player, weaker: Player): Record<string, number> {
  const tally = { wins: 0, draws: 0, losses: 0 };
  for (let game = 0; game < 2 * Number(values.arenas); game++) {
    const [seed, seat] = [game >> 1, game % 2];
    const end = playOut(
      newRace(seed, 1 + (seed % 5), rules),
      seat === 0 ? [stronger, weaker] : [weaker, stronger],
    );
    const winner = cycles.rules.outcome(end)?.winner;
    if (winner === null) tally.draws++;
    else tally[winner === seat ? 'wins' : 'losses']++;
  }
  return { ...tally, 'points %': Math.round((50 * (tally.wins + tally.draws / 2)) / Number(values.arenas)) };
}

/** The share of the floor that the simple bot covers before it crashes, with the arena to itself. */
function floorCovered(seed: number, difficulty: number): number {
  let race = newRace(seed, difficulty, 'simultaneous');
  const floor = race.rows.join('').split(FLOOR).length - 1;
  while (!isOver(race)) race = ride(race, 0, HEADINGS.find((way) => way === simpleBot(race)[0]) ?? 'n');
  return race.ridden[0] / floor;
}

const matches: Record<string, Record<string, number>> = {};
for (const rules of RULE_SETS) {
  matches[`${rules}: 1 against the simple bot`] = match(rules, computer(1), simpleBot);
  matches[`${rules}: 2 against 1`] = match(rules, computer(2), computer(1));
  matches[`${rules}: 3 against 2`] = match(rules, computer(3), computer(2));
}
console.table(matches);

const seeds = Array.from({ length: Number(values.seeds) }, (_, seed) => seed);
const covered = [1, 2, 3, 4, 5].map((difficulty) => {
  const total = seeds.reduce((sum, seed) => sum + floorCovered(seed, difficulty), 0);
  return [
    `difficulty ${difficulty}`,
    { 'floor covered by the simple bot %': Math.round((100 * total) / seeds.length) },
  ];
});
console.table(Object.fromEntries(covered));
