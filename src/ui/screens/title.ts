import { phrase } from '../../core/phrase.ts';
import type { MouseEvent } from '../../terminal/key-names.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { type Binding, bind, type Page } from '../page.ts';
import { drawArt } from '../panes/art.ts';
import { BIG_TEXT_HEIGHT, drawBigText } from '../panes/big-text.ts';
import { drawFrame, drawParagraph } from '../panes/frame.ts';
import { Menu, type MenuItem } from '../panes/menu.ts';
import { type MenuEntry, savingTrouble } from '../services.ts';
import { storedGamePage } from '../start.ts';
import { dailyPage } from './daily.ts';
import { bindHelp } from './help.ts';
import { HistoryPage } from './history.ts';
import { PickerPage } from './picker.ts';
import { rulesPage } from './rules.ts';
import { SettingsPage } from './settings.ts';
import { ThemesPage } from './themes.ts';

const CONTINUE = 'Continue';

const HELP = {
  title: 'the menu',
  paragraphs: [
    'Choose a game, and then a level. Every move is saved as you make it, so you can leave at any time.',
    'The keys that work are always along the bottom. In a list, a click selects and a second click opens.',
  ],
};

/** The first screen. */
export class TitlePage implements Page {
  private readonly app: App;
  private readonly menu = new Menu<MenuEntry & MenuItem>([], (entry) => entry.open(this.app));
  private stale = true;

  constructor(app: App) {
    this.app = app;
  }

  onShow(): void {
    this.stale = true;
  }

  bindings(): readonly Binding[] {
    this.refresh();
    const toQuit = (): void => this.menu.select(({ label }) => label === 'Quit');
    return [
      ...this.menu.bindings(this.app.preferences, 'open'),
      bind('q', 'quit', () => this.app.close()),
      bindHelp(this.app, HELP),
      // One Esc too many, on the way out of a game, should not close the program.
      bind('escape', null, toQuit),
    ];
  }

  onMouse(event: MouseEvent): void {
    this.menu.onMouse(event);
  }

  draw(surface: Surface): void {
    const { skin, services } = this.app;
    const page = surface.middle(76, 24);
    const top = page.height > 22 ? 1 : 0;
    drawBigText(page.region(top, 0), skin, skin.theme.title, skin.pen.accent);
    const body = page.region(top + BIG_TEXT_HEIGHT + 1, 0);
    const list = drawFrame(body.region(0, 0, 28, this.menu.items.length + 2), skin, 'zombie-tui');
    this.menu.draw(list, skin);

    const side = body.region(0, 32);
    const trouble = savingTrouble(services);
    if (!trouble) drawArt(side.region(0, 0, side.width, 11), skin, skin.theme.art.menu);
    else drawParagraph(side, 1, trouble, skin.pen.danger);
    drawParagraph(side, 12, this.menu.selected?.about ?? '', skin.pen.text);
  }

  /** Asks the store only when the menu is about to be seen: `play` starts with this page underneath. */
  private refresh(): void {
    if (!this.stale) return;
    const { menu } = this;
    const before = menu.items.length - menu.index;
    const hadContinue = menu.items[0]?.label === CONTINUE;
    const first = menu.items.length === 0;
    this.stale = false;
    menu.items = this.entries();
    const hasContinue = menu.items[0]?.label === CONTINUE;
    menu.index = first || (hasContinue && !hadContinue) ? 0 : Math.max(0, menu.items.length - before);
  }

  private entries(): MenuEntry[] {
    const { skin, services } = this.app;
    const saved = services.store.games.toContinue(services.playerId);
    const resume = saved && {
      label: CONTINUE,
      about: `${saved.title}, after ${saved.moveCount} ${saved.moveCount === 1 ? 'move' : 'moves'}.`,
      open: (app: App) => app.push(storedGamePage(app, saved.id)),
    };
    const games = services.games.map((game) => ({
      label: skin.say(phrase(`${game.id}.name`)),
      about: skin.say(phrase(`${game.id}.pitch`)),
      open: (app: App) => app.push(new PickerPage(app, game)),
    }));
    return [
      ...(resume ? [resume] : []),
      ...games,
      {
        label: 'Daily board',
        about: 'One new level a day, the same for everyone. One try counts.',
        open: (app: App) => app.push(dailyPage(app)),
      },
      ...services.menuEntries,
      ...STANDING_ENTRIES,
    ];
  }
}

const STANDING_ENTRIES: readonly MenuEntry[] = [
  {
    label: 'History',
    about: 'Watch a past game, or go on with one.',
    open: (app) => app.push(new HistoryPage(app)),
  },
  { label: 'Statistics', about: 'Your wins, losses and days of play.', open: openStatistics },
  {
    label: 'Theme',
    about: 'Other colours, and other things to run from.',
    open: (app) => app.push(new ThemesPage(app)),
  },
  {
    label: 'Settings',
    about: 'Keys, colours, characters and the mouse.',
    open: (app) => app.push(new SettingsPage(app)),
  },
  {
    label: 'Help',
    about: 'The rules of each game, a screen each.',
    open: (app) => app.push(rulesPage(app)),
  },
  { label: 'Quit', about: 'Unfinished games wait for you.', open: (app) => app.close() },
];

/** Its charts take a while to load, so they wait until someone asks. */
function openStatistics(app: App): void {
  app.pushWhenLoaded(import('./statistics.ts').then(({ StatisticsPage }) => new StatisticsPage(app)));
}
