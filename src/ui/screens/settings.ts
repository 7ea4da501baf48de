import type { MouseEvent } from '../../terminal/key-names.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { menuKeys } from '../keys/directions.ts';
import { type Binding, bind, type Page } from '../page.ts';
import { Menu, type MenuItem } from '../panes/menu.ts';
import { drawMenuBox } from '../panes/menu-box.ts';
import { CHOICES, type Choosable } from '../preferences.ts';
import { RebindPage } from './rebind.ts';

interface SettingItem extends MenuItem {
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

export class SettingsPage implements Page {
  private readonly app: App;
  private readonly menu = new Menu(SETTINGS, () => this.change(1));

  constructor(app: App) {
    this.app = app;
  }

  bindings(): readonly Binding[] {
    const { preferences } = this.app;
    return [
      ...this.menu.bindings(preferences, 'change'),
      { ...bind(menuKeys(6, preferences), 'change', () => this.change(1)), caption: '←→' },
      bind(menuKeys(4, preferences), null, () => this.change(-1)),
    ];
  }

  onMouse(event: MouseEvent): void {
    this.menu.onMouse(event);
  }

  draw(surface: Surface): void {
    const { skin, preferences } = this.app;
    this.menu.items = SETTINGS.map((item) => ({
      ...item,
      detail: item.name ? preferences[item.name] : '...',
    }));
    drawMenuBox(surface, skin, {
      title: 'Settings',
      menu: this.menu,
      about: this.menu.selected?.about ?? '',
    });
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
