import { capitalise, phrase } from '../../core/phrase.ts';
import type { LoadedLevel } from '../../play/level.ts';
import type { Key, MouseEvent } from '../../terminal/key-names.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { captionOf } from '../keys/caption.ts';
import { mayRebind, playKeys } from '../keys/play-keys.ts';
import { keeperOf, REBINDABLE, type Rebindable } from '../keys/rebinding.ts';
import { type Binding, bind, type Page } from '../page.ts';
import { Menu } from '../panes/menu.ts';
import { drawMenuBox } from '../panes/menu-box.ts';
import { bindHelp } from './help.ts';
import { oneOfEachRuleSet } from './rule-sets.ts';

const ADVICE = 'Whatever had the key gets another. Arrows and digits always move too.';
const NOT_A_LETTER = 'Arrows, digits, ? and . keep their meaning. Press a letter or another sign.';

const HELP = {
  title: 'rebinding keys',
  paragraphs: [
    'Choose a direction or an action, and press the letter or sign that you want for it. The change holds in every game.',
    "A game's own keys come first. Where one takes yours, the bottom line shows the key that stands in.",
  ],
};

/** Gives an action a key of the player's own. */
export class RebindPage implements Page {
  private readonly app: App;
  private readonly ruleSets: readonly LoadedLevel[];
  private readonly menu = new Menu(REBINDABLE, ({ label }) => {
    this.asking = true;
    this.notice = `Press the new key for ${label}.`;
  });
  private asking = false;
  /** Stands in place of the advice until the next key. */
  private notice: string | null = null;

  constructor(app: App) {
    this.app = app;
    this.ruleSets = oneOfEachRuleSet(app.services.library).map(({ level }) => level);
  }

  onKey(key: Key): boolean {
    this.notice = null;
    if (!this.asking) return false;
    if (key === 'escape') this.asking = false;
    // A capital is most likely Caps Lock, and would stop working with it.
    else this.offer(key.toLowerCase());
    return true;
  }

  onMouse(event: MouseEvent): void {
    if (!this.asking) this.menu.onMouse(event);
  }

  bindings(): readonly Binding[] {
    const { app } = this;
    // onKey takes these: they are here so that the footer tells the truth.
    if (this.asking) return [bind('escape', 'cancel', () => {}), bind('?', null, () => {})];
    return [
      ...this.menu.bindings(app.preferences, 'set key'),
      bind(['backspace', 'delete'], 'usual key', () => this.assign(null)),
      bind('r', 'reset all', () => app.prefer({ keys: {} })),
      bindHelp(app, HELP),
    ];
  }

  draw(surface: Surface): void {
    const { menu, notice } = this;
    menu.items = this.items();
    const box = { title: 'Rebind keys', menu, about: notice ?? ADVICE, urgent: notice !== null };
    drawMenuBox(surface, this.app.skin, box);
  }

  /** Each action with its key, as a level that uses the whole layout hands them out. */
  private items(): readonly Rebindable[] {
    const { preferences } = this.app;
    const level = this.ruleSets.find(({ game, level }) => game.controls.steering(level).directions === 8);
    if (!level) return REBINDABLE;
    const present = playKeys(level, preferences, 1);
    const usual = playKeys(level, { ...preferences, keys: {} }, 1);
    return REBINDABLE.map((item) => {
      const [now, before] = [present, usual].map((keys) => captionOf(item.keyAmong(keys) ?? ''));
      return { ...item, detail: now === before ? now : `${now}  (usually ${before})` };
    });
  }

  private offer(key: Key): void {
    if (!mayRebind(key)) {
      this.notice = NOT_A_LETTER;
      return;
    }
    const keeper = keeperOf(key, this.ruleSets);
    if (keeper) {
      const keeps = `${this.app.skin.say(phrase(`${keeper.game.id}.name`))} keeps ${key} for itself`;
      if (keeper.rules === null) {
        this.notice = `${keeps}. Press another key.`;
        return;
      }
      this.notice = `Done, but under ${capitalise(keeper.rules)} rules ${keeps}.`;
    }
    this.asking = false;
    this.assign(key);
  }

  /** Null gives the selected action its usual key again. */
  private assign(key: Key | null): void {
    const selected = this.menu.selected?.action ?? '';
    const others = Object.entries(this.app.preferences.keys).filter(
      ([action, held]) => action !== selected && held !== key,
    );
    this.app.prefer({ keys: Object.fromEntries(key === null ? others : [...others, [selected, key]]) });
  }
}
