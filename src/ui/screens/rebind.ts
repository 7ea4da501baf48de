import { DIRECTION_NAMES, EIGHT_DIRECTIONS, STAY } from '../../core/grid.ts';
import { capitalise } from '../../core/phrase.ts';
import type { Key, MouseEvent } from '../../terminal/key-names.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { actionOfDirection, mayRebind, SHELL_ACTIONS } from '../keys/play-keys.ts';
import { type Binding, bind, type Page } from '../page.ts';
import { Menu } from '../panes/menu.ts';
import { drawMenuBox } from '../panes/menu-box.ts';

const ACTIONS = [
  ...EIGHT_DIRECTIONS.map((way) => ({
    action: actionOfDirection(way),
    label: capitalise(DIRECTION_NAMES[way]),
  })),
  { action: actionOfDirection(STAY), label: 'Wait' },
  ...SHELL_ACTIONS.map((action) => ({ action, label: capitalise(action) })),
];

const ADVICE = "Whatever had the key gets another. A game's own keys, shown as you play, come first.";

/** Gives an action a key of the player's own. */
export class RebindPage implements Page {
  private readonly app: App;
  private readonly menu = new Menu(ACTIONS, () => {
    this.asking = `Press the new key for ${this.menu.selected?.label}.`;
  });
  private asking: string | null = null;

  constructor(app: App) {
    this.app = app;
  }

  onKey(key: Key): boolean {
    if (this.asking === null) return false;
    if (key === 'escape' || mayRebind(key)) this.asking = null;
    else this.asking = 'Arrows, digits, ? and . keep their meaning. Press a letter or another sign.';
    if (mayRebind(key)) this.assign(key);
    return true;
  }

  onMouse(event: MouseEvent): void {
    if (this.asking === null) this.menu.onMouse(event);
  }

  bindings(): readonly Binding[] {
    const { app } = this;
    if (this.asking !== null) {
      const take = (key: Key): void => void this.onKey(key);
      return [bind('escape', 'cancel', take), bind('?', null, take)];
    }
    return [
      ...this.menu.bindings(app.preferences, 'set key'),
      bind(['backspace', 'delete'], 'usual key', () => this.assign(null)),
      bind('r', 'reset all', () => app.prefer({ keys: {} })),
    ];
  }

  draw(surface: Surface): void {
    const { skin, preferences } = this.app;
    this.menu.items = ACTIONS.map((item) => ({ ...item, detail: preferences.keys[item.action] ?? 'usual' }));
    const { menu, asking } = this;
    drawMenuBox(surface, skin, {
      title: 'Rebind keys',
      menu,
      about: asking ?? ADVICE,
      urgent: asking !== null,
    });
  }

  private assign(key: Key | null): void {
    const action = this.menu.selected?.action ?? '';
    const others = Object.entries(this.app.preferences.keys).filter(
      (pair) => pair[0] !== action && pair[1] !== key,
    );
    this.app.prefer({ keys: Object.fromEntries(key === null ? others : [...others, [action, key]]) });
  }
}
