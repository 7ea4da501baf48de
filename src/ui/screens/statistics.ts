import { phrase } from '../../core/phrase.ts';
import type { Statistics, Totals } from '../../store/store.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import type { Binding, Page } from '../page.ts';
import { barsThatFit, drawBars, drawShares } from '../panes/charts.ts';
import { drawFrame } from '../panes/frame.ts';
import { type Column, drawTable } from '../panes/table.ts';

const COLUMNS: readonly Column[] = [
  { heading: 'Game' },
  ...['Played', 'Won', 'Lost', 'Drawn', 'Moves'].map((heading) => ({ heading, width: 8, numeric: true })),
];

const MOST_DAYS = 16;

export class StatisticsPage implements Page {
  private readonly app: App;
  private readonly totals: readonly Totals[];
  private readonly days: ReturnType<Statistics['days']>;
  private readonly streak: { current: number; best: number };

  constructor(app: App) {
    const { store, playerId } = app.services;
    this.app = app;
    this.totals = store.statistics.totals(playerId);
    this.days = store.statistics.days(playerId, MOST_DAYS);
    this.streak = store.daily.streak(playerId);
  }

  bindings(): readonly Binding[] {
    return [];
  }

  draw(surface: Surface): void {
    const { skin, services } = this.app;
    const page = surface.middle(100, 32);
    const top = drawFrame(page.region(0, 0, page.width, services.games.length + 7), skin, 'Statistics');
    this.drawResults(top.region(services.games.length, 1, top.width - 1, 4));
    const rows = services.games.map(({ id }) => {
      const { played = 0, won = 0, lost = 0, moves = 0 } = this.totals.find(({ game }) => game === id) ?? {};
      return [skin.say(phrase(`${id}.name`)), ...[played, won, lost, played - won - lost, moves].map(String)];
    });
    drawTable(top.region(0, 0, top.width - 2, rows.length + 1), skin, COLUMNS, rows);
    const { current, best } = this.streak;
    top.text(top.height - 1, 2, `Daily boards won in a row: ${current}. Best run: ${best}.`, skin.pen.text);

    const chart = drawFrame(page.region(top.height + 2, 0), skin, 'Games finished, by day of the month');
    const bars = this.days.map(({ date, played }) => ({ label: date.slice(8), value: played }));
    drawBars(chart.inset(0, 1), skin, bars.slice(-barsThatFit(chart.inset(0, 1))));
  }

  /** The gauge keeps its first two rows empty, so the table may cover one of them. */
  private drawResults(surface: Surface): void {
    const { pen } = this.app.skin;
    const sum = (field: 'played' | 'won' | 'lost'): number =>
      this.totals.reduce((all, row) => all + row[field], 0);
    const shares = [
      { name: 'won', char: '█', pen: pen.good, count: sum('won') },
      { name: 'drawn', char: '▒', pen: pen.dim, count: sum('played') - sum('won') - sum('lost') },
      { name: 'lost', char: '░', pen: pen.danger, count: sum('lost') },
    ];
    if (sum('played') === 0) {
      surface.text(2, 1, 'Finish a game, and it will be counted here.', pen.dim);
      return;
    }
    drawShares(surface.region(0, 0, surface.width, 3), this.app.skin, shares);
    let col = 1;
    for (const share of shares) {
      const percent = Math.round((100 * share.count) / sum('played'));
      col = surface.text(3, col, `${share.char} ${share.name} ${percent}%   `, share.pen);
    }
  }
}
