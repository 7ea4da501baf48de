// The time to generate a level, and how simple bots fare on it, by difficulty.
// Usage: npm run bench -- generator [GAME] [SEEDS]
import { createDice } from '../src/core/dice.ts';
import { HEADINGS } from '../src/games/cycles/heading.ts';
import { FLOOR } from '../src/games/cycles/level.ts';
import { ride } from '../src/games/cycles/rules.ts';
import { isOver } from '../src/games/cycles/state.ts';
import { GAMES } from '../src/games/index.ts';
import { isWon, start } from '../src/games/zombie/state.ts';
import { readLevel } from '../src/play/level.ts';
import { playOut as explore, PLAYERS } from '../test/games/cave/players.ts';
import { lookaheadBot, nearestFruitBot, playOut } from '../test/games/zombie/players.ts';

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
  // With the arena to itself, the bot rides straight on and turns at random when it must.
  cycles({ game, level }, seed) {
    const dice = createDice(seed);
    let race = game.rules.start(level, seed);
    const floor = race.rows.join('').split(FLOOR).length - 1;
    for (let next = race; next; ) {
      race = next;
      const ways = [race.cycles[0].heading, ...dice.shuffled(HEADINGS)];
      next = ways.map((way) => ride(race, 0, way)).find((after) => !isOver(after));
    }
    return { floor, 'straight-on: floor covered %': (100 * race.ridden[0]) / floor };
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
