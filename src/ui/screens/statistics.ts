import { phrase } from '../../core/phrase.ts';
import type { Statistics, Totals } from '../../store/store.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import type { Binding, Page } from '../page.ts';
import { drawBars, drawShares, SHARES_HEIGHT } from '../panes/charts.ts';
import { drawFootnote, drawFrame } from '../panes/frame.ts';
import { type Column, drawTable } from '../panes/table.ts';
import { bindHelp } from './help.ts';

const COLUMNS: readonly Column[] = [
  { heading: 'Game', width: 0 },
  ...['Played', 'Won', 'Lost', 'Drawn', 'Moves'].map((heading) => ({ heading, width: 6, numeric: true })),
];

/** Three weeks, and the page that just holds their bars. */
const MOST_DAYS = 21;
const LARGEST_PAGE = { width: 137, height: 41 };

const HELP = {
  title: 'statistics',
  paragraphs: [
    'Only finished games are counted. A game that you left at a shared table is a loss, and a duel at one keyboard is a draw.',
    'Days begin at midnight UTC, and the last bar is today.',
  ],
};

type Counts = Omit<Totals, 'game'>;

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
    return [bindHelp(this.app, HELP)];
  }

  draw(surface: Surface): void {
    const page = surface.middle(LARGEST_PAGE.width, LARGEST_PAGE.height);
    const tableHeight = this.app.services.games.length + 1;
    // A border on each side, and a blank row above and below the shares.
    const top = page.region(0, 0, page.width, tableHeight + SHARES_HEIGHT + 4);
    this.drawTotals(top);
    this.drawDays(page.region(top.height, 0));
  }

  private drawTotals(frame: Surface): void {
    const { skin, services } = this.app;
    const inside = drawFrame(frame, skin, 'Statistics');
    const rows = services.games.map(({ id }) => {
      const { played, won, lost, moves } = sumOf(this.totals.filter(({ game }) => game === id));
      return [skin.say(phrase(`${id}.name`)), ...[played, won, lost, played - won - lost, moves].map(String)];
    });
    drawTable(inside, skin, COLUMNS, rows);
    const { current, best } = this.streak;
    drawFootnote(frame, `Daily boards won in a row: ${current}. Best run: ${best}.`, skin.pen.prize);

    const below = inside.region(rows.length + 2, 1, inside.width, SHARES_HEIGHT);
    const { played, won, lost } = sumOf(this.totals);
    if (played === 0) {
      below.text(1, 1, 'Finish a game, and it will be counted here.', skin.pen.dim);
      return;
    }
    drawShares(below, skin, [
      { name: 'won', char: '█', pen: skin.pen.good, count: won },
      { name: 'drawn', char: '▒', pen: skin.pen.dim, count: played - won - lost },
      { name: 'lost', char: '░', pen: skin.pen.danger, count: lost },
    ]);
  }

  private drawDays(frame: Surface): void {
    const { skin } = this.app;
    const inside = drawFrame(frame, skin, 'Games finished, by day of the month').inset(0, 1);
    const bars = this.days.map(({ date, played }) => ({ label: date.slice(-2), value: played }));
    drawBars(inside, skin, { headings: ['Games', 'Day'], bars });
  }
}

function sumOf(totals: readonly Totals[]): Counts {
  const sum = (field: keyof Counts): number => totals.reduce((all, row) => all + row[field], 0);
  return { played: sum('played'), won: sum('won'), lost: sum('lost'), moves: sum('moves') };
}
