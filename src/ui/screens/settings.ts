import type { MouseEvent } from '../../terminal/key-names.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { bindAxis } from '../keys/axis.ts';
import type { Binding, Page } from '../page.ts';
import { Menu, type MenuItem } from '../panes/menu.ts';
import { drawMenuBox } from '../panes/menu-box.ts';
import { CHOICES, type Choosable } from '../preferences.ts';
import { bindHelp } from './help.ts';
import { RebindPage } from './rebind.ts';

interface SettingItem extends MenuItem {
  /** Null for the item that opens the rebind screen. */
  readonly name: Choosable | null;
  readonly about: string;
}

const SETTINGS: readonly SettingItem[] = [
  {
    name: 'letters',
    label: 'Letter keys',
    about: 'Letters that move, diagonals too. qwe is the square QWE, ASD, ZXC; vi is HJKL with YUBN.',
  },
  {
    name: 'digits',
    label: 'Digit keys',
    about: 'A numpad has 7 at the top left. A telephone has 1 there, so 2 is up and 8 is down.',
  },
  { name: null, label: 'Rebind keys', about: 'Give a direction or an action a key of your own.' },
  {
    name: 'colours',
    label: 'Colours',
    about: 'How many colours to use, if the guess for your terminal is wrong.',
  },
  { name: 'characters', label: 'Characters', about: 'Choose ascii if borders and walls look like rubbish.' },
  { name: 'mouse', label: 'Mouse', about: 'Click to walk and choose. Off, the mouse selects text as usual.' },
  { name: 'animation', label: 'Animation', about: 'Whether the art at the end of a game moves.' },
];

const HELP = {
  title: 'settings',
  paragraphs: [
    'A change holds at once, in every game, and is remembered.',
    'With auto, colours and characters follow what your terminal says of itself. The guess is shown beside it.',
  ],
};

export class SettingsPage implements Page {
  private readonly app: App;
  private readonly menu = new Menu(SETTINGS, () => this.change(1));

  constructor(app: App) {
    this.app = app;
  }

  bindings(): readonly Binding[] {
    const { app, menu } = this;
    // Enter changes a value too, but the footer need not say it twice.
    const forSelected = menu.selected?.name
      ? [
          ...menu.bindings(app.preferences, null),
          ...bindAxis('←→', app.preferences, 'change', (by) => this.change(by)),
        ]
      : menu.bindings(app.preferences, 'open');
    return [...forSelected, bindHelp(app, HELP)];
  }

  onMouse(event: MouseEvent): void {
    this.menu.onMouse(event);
  }

  draw(surface: Surface): void {
    const { menu } = this;
    menu.items = SETTINGS.map((item) => ({
      ...item,
      detail: item.name ? this.shownValue(item.name) : '...',
    }));
    drawMenuBox(surface, this.app.skin, { title: 'Settings', menu, about: menu.selected?.about ?? '' });
  }

  private shownValue(name: Choosable): string {
    const { preferences, skin } = this.app;
    if (preferences[name] !== 'auto') return preferences[name];
    const { colours, unicode } = skin.facts;
    if (name === 'colours') return `auto (${colours || 'none'})`;
    return `auto (${unicode ? 'unicode' : 'ascii'})`;
  }

  private change(by: number): void {
    const { app } = this;
    const name = this.menu.selected?.name;
    if (!name) {
      app.push(new RebindPage(app));
      return;
    }
    const values: readonly string[] = CHOICES[name];
    app.prefer({ [name]: values.at((values.indexOf(app.preferences[name]) + by) % values.length) });
  }
}
