// Tries changes to the light-cycle search's settings, each in a match against the settings in use.
//
//   npx tsx scripts/tune-cycles.ts [--starts 100] [--nodes 1000] [--seed 1] '{"margin":500}' ...
//
// Each start is played from both seats. Budgets are in nodes, so a run repeats exactly.
import { parseArgs } from 'node:util';
import { TUNING, type Tuning } from '../src/games/cycles/engine/step-search.ts';
import { playGame } from './fit-cycles/self-play.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    starts: { type: 'string', default: '100' },
    nodes: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
  },
});
const conditions = { nodes: Number(values.nodes), strayPercent: 0 };

for (const change of positionals) {
  const tried: Tuning = { ...TUNING, ...JSON.parse(change) };
  const shares = Array.from({ length: Number(values.starts) }, (_, start) => {
    const seed = Number(values.seed) + start;
    const first = playGame(seed, [tried, TUNING], conditions).points;
    const second = 1 - playGame(seed, [TUNING, tried], conditions).points;
    return 50 * (first + second);
  });
  const mean = shares.reduce((sum, share) => sum + share, 0) / shares.length;
  const variance = shares.reduce((sum, share) => sum + (share - mean) ** 2, 0) / (shares.length - 1);
  const error = 1.96 * Math.sqrt(variance / shares.length);
  console.log(`${mean.toFixed(1)}% ± ${error.toFixed(1)}%  ${change.slice(0, 80)}`);
}
