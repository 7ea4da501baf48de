// How hard each campaign level is for two simple bots, which break ties at random.
// Usage: npm run bench -- campaign [GAMES]

import { byChapter, CAMPAIGN, mean, shipped, starsEarned } from '../test/games/zombie/levels.ts';
import { lookaheadBot, nearestFruitBot } from '../test/games/zombie/players.ts';

const games = Number(process.argv[2] ?? 100);
const round = (number) => Number(number.toFixed(2));
const percent = (stars, least) => Math.round(100 * mean(stars.map((count) => Number(count >= least))));

const results = new Map(
  CAMPAIGN.map((name) => [
    name,
    { walker: starsEarned(name, nearestFruitBot, games), looker: starsEarned(name, lookaheadBot, games) },
  ]),
);

function summarise(names) {
  const walker = names.flatMap((name) => results.get(name).walker);
  const looker = names.flatMap((name) => results.get(name).looker);
  return {
    par: round(mean(names.map((name) => shipped(name).level.par))),
    'nearest: most stars': Math.max(...walker),
    'two ahead: mean stars': round(mean(looker)),
    'won %': percent(looker, 1),
    'unbitten %': percent(looker, 2),
    'at par %': percent(looker, 3),
  };
}

console.log(`${games} games a level for each bot`);
console.table(Object.fromEntries(CAMPAIGN.map((name) => [name, summarise([name])])));
console.table(Object.fromEntries([...byChapter()].map(([chapter, names]) => [chapter, summarise(names)])));
