// Fits the light-cycle judge's weights to games of self-play, and rewrites weights.ts.
//
//   npx tsx scripts/fit-cycles.ts [--games 2000] [--nodes 1000] [--seed 1]
//
// Each run plays with the weights of the one before. Budgets are in nodes, so a run repeats exactly.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { SCORE_SCALE, SITUATIONS, TERMS } from '../src/games/cycles/engine/judge.ts';
import { TUNING } from '../src/games/cycles/engine/step-search.ts';
import { chance, fitLogistic, type Sample } from './fit-cycles/regression.ts';
import { type PlayedGame, playGame } from './fit-cycles/self-play.ts';

const WEIGHTS_FILE = new URL('../src/games/cycles/engine/weights.ts', import.meta.url);

/** How much of a position's target comes from what followed, against its own search. */
const HINDSIGHT = 0.92;

/** Results alone are noisy, so each target blends the searches along the rest of the game with the result. */
function samplesOf({ moments, points }: PlayedGame): Sample[] {
  let target = points;
  return moments.toReversed().map(({ inputs, score, strayed }) => {
    const hindsight = strayed ? 0 : HINDSIGHT;
    if (score !== null) target = hindsight * target + (1 - hindsight) * chance(score / SCORE_SCALE);
    return { inputs, target };
  });
}

function weightsSource(weights: readonly number[]): string {
  const rows = SITUATIONS.map((situation, index) => {
    const row = weights.slice(index * TERMS.length, (index + 1) * TERMS.length);
    return `  // ${situation}\n  [${row.map((weight) => Number(weight.toFixed(4))).join(', ')}],\n`;
  });
  return `import type { Weights } from './judge.ts';

/**
 * Fitted on games of self-play; scripts/fit-cycles.ts fits them again. The columns:
 * ${TERMS.join(', ')}.
 */
export const WEIGHTS: Weights = [\n${rows.join('')}];\n`;
}

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '2000' },
    nodes: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
  },
});
const tuning = { ...TUNING, draw: 0 };
const conditions = { nodes: Number(values.nodes), strayPercent: 4 };
const samples = Array.from({ length: Number(values.games) }, (_, game) =>
  samplesOf(playGame(Number(values.seed) + game, [tuning, tuning], conditions)),
).flat();
writeFileSync(WEIGHTS_FILE, weightsSource(fitLogistic(samples, SITUATIONS.length * TERMS.length)));
console.log(`Fitted to ${samples.length} positions from ${values.games} games.`);
