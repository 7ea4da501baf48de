// How often four simulated players escape each shipped dark cave. Usage: npm run bench -- escape [GAMES]
import { PLAYERS, simulate, winsIn } from '../test/games/cave/players.ts';
import { SHIPPED, shipped } from '../test/games/cave/support.ts';

const games = Number(process.argv[2] ?? 500);
const table = {};
for (const name of SHIPPED.filter((file) => shipped(file).rules === 'escape')) {
  const row = {};
  for (const [who, player] of Object.entries(PLAYERS)) {
    const endings = simulate(shipped(name), player, games);
    row[`${who} %`] = Math.round((100 * winsIn(endings)) / games);
    if (who !== 'careful') continue;
    const mean = (field) => endings.reduce((sum, state) => sum + state[field], 0) / games;
    row.turns = Math.round(mean('turn'));
    row.dodges = Number(mean('dodges').toFixed(2));
    row.unfinished = endings.filter(({ status }) => status === 'playing').length;
  }
  table[name] = row;
}
console.log(`Games won, of ${games} a cave; then the careful player's means`);
console.table(table);
