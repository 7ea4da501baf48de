// The time to generate a level, and how simple bots fare on it, by difficulty.
// Usage: npx tsx bench/generator.ts [GAME] [SEEDS]
import { nodeBudget } from '../src/core/budget.ts';
import { createDice } from '../src/core/dice.ts';
import { GAMES } from '../src/games/index.ts';
import { lookaheadBot, nearestFruitBot, playOut } from '../src/games/zombie/bots.ts';
import { isWon, start } from '../src/games/zombie/state.ts';
import { readLevel } from '../src/play/level.ts';
import { playOut as explore, PLAYERS } from '../test/games/cave/players.ts';

const [only = 'all', count = '100'] = process.argv.slice(2);
const seeds = Array.from({ length: Number(count) }, (_, index) => index + 1);

/** For each game: what its bots achieve on one level. The table shows each figure's mean. */
const TRIALS = {
  zombie({ level }, seed) {
    const [careless, careful] = [nearestFruitBot, lookaheadBot].map((bot) =>
      playOut(start(level, seed), bot(createDice(seed)), 4 * level.par),
    );
    return {
      par: level.par,
      zombies: level.zombies.length,
      'nearest: won %': 100 * isWon(careless),
      'nearest: bites': careless.bites,
      'lookahead: unbitten %': 100 * (isWon(careful) && careful.bites === 0),
    };
  },
  cave({ level }, seed) {
    const [wary, careful] = [PLAYERS.wary, PLAYERS.careful].map((player) => explore(level, seed, player));
    return {
      rooms: level.size,
      'wary: won %': 100 * (wary.status === 'won'),
      'wary: no dodge %': 100 * (wary.status === 'won' && wary.dodges === 0),
      'careful: won %': 100 * (careful.status === 'won'),
      'careful: turns': careful.turn,
    };
  },
  cycles({ game, level }, seed) {
    const { rules } = game;
    const seat = seed % 2;
    let state = rules.start(level, seed);
    while (!rules.outcome(state)) {
      const [toMove] = rules.seatsToMove(state);
      const { moves } = game.advise(state, toMove, nodeBudget(2000), toMove === seat ? 1 : 2);
      state = rules.apply(state, moves[0]).state;
    }
    const { winner } = rules.outcome(state);
    return { 'easy beats medium %': 100 * (winner === seat), 'draws %': 100 * (winner === null) };
  },
};

function measure(game, difficulty) {
  const times = [];
  const trials = seeds.map((seed) => {
    const before = process.cpuUsage();
    const text = game.generate({ seed, difficulty }).value;
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    return TRIALS[game.id](readLevel(text, GAMES).value, seed);
  });
  times.sort((a, b) => a - b);
  const rounded = (value) => Number(value.toFixed(1));
  const percentile = (share) => rounded(times[Math.ceil(share * times.length) - 1]);
  const mean = (figure) => rounded(trials.reduce((sum, trial) => sum + trial[figure], 0) / trials.length);
  const means = Object.keys(trials[0]).map((figure) => [figure, mean(figure)]);
  return { 'p50 ms': percentile(0.5), 'p95 ms': percentile(0.95), ...Object.fromEntries(means) };
}

for (const game of GAMES.filter(({ id }) => only === 'all' || only === id)) {
  console.log(`${game.id}, by difficulty, over ${seeds.length} seeds (processor time)`);
  console.table(
    Object.fromEntries([1, 2, 3, 4, 5].map((difficulty) => [difficulty, measure(game, difficulty)])),
  );
}
