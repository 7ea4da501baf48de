import type { Field } from '../../core/game.ts';
import { capitalise } from '../../core/phrase.ts';
import { truncate } from '../../core/text.ts';
import { keysOf, newDocument, settingOf, withSetting } from '../../editor/document.ts';
import { readLevel } from '../../play/level.ts';
import type { MouseEvent } from '../../terminal/key-names.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { type Binding, bind, type Page } from '../page.ts';
import { drawFrame, drawParagraph } from '../panes/frame.ts';
import { Menu, type MenuItem } from '../panes/menu.ts';
import { PromptPage } from '../screens/prompt.ts';
import { helpKey } from './help-page.ts';
import type { EditSession } from './session.ts';
import type { EditorView } from './view.ts';

const WORDS: readonly Field[] = [
  { key: 'title', about: 'What the level is called in the picker.' },
  { key: 'author', about: 'Who made it.' },
  { key: 'note', about: 'A sentence for the player, shown in the picker and as the game begins.' },
];
const SEED: Field = {
  key: 'seed',
  about: 'A whole number that fixes every roll. Unset, each game draws one.',
};
const REPLAY_KEYS = ['moves', 'players', 'ended'];
const LONGEST_VALUE = 400;
const ABOUT_HEIGHT = 2;

/** The header's values, with the check below them so that their effect shows at once. */
export class HeaderPage implements Page {
  private readonly app: App;
  private readonly session: EditSession;
  private readonly view: EditorView;
  private readonly menu: Menu<Field & MenuItem>;

  constructor(app: App, session: EditSession, view: EditorView) {
    const ofReplay = REPLAY_KEYS.filter((key) => keysOf(session.document).includes(key)).map((key) => ({
      key,
      about: 'This belongs to a replay. Unset it to make a plain level.',
    }));
    const fields = [...WORDS, ...session.game.editing.fields, SEED, ...ofReplay];
    this.app = app;
    this.session = session;
    this.view = view;
    this.menu = new Menu(
      fields.map((field) => ({ ...field, label: capitalise(field.key) })),
      (field) => this.change(field),
    );
  }

  bindings(): readonly Binding[] {
    const { app, menu } = this;
    return [
      ...menu.bindings(app.preferences, 'change'),
      bind(['x', 'delete', 'backspace'], 'unset', () => menu.selected && this.set(menu.selected.key, '')),
      helpKey(app),
    ];
  }

  onMouse(event: MouseEvent): void {
    this.menu.onMouse(event);
  }

  draw(surface: Surface): void {
    const { skin } = this.app;
    const { menu } = this;
    const top = this.view.drawCheck(surface, skin, null);
    const inside = drawFrame(top.middle(80, menu.items.length + ABOUT_HEIGHT + 5), skin, 'Level settings');
    const body = inside.inset(1, 2);
    const listHeight = body.height - ABOUT_HEIGHT - 1;
    menu.items = menu.items.map((field) => ({ ...field, detail: truncate(this.shownValue(field), 56) }));
    menu.draw(body.region(0, 0, body.width, listHeight), skin);
    drawParagraph(body.inset(0, 2), listHeight + 1, skin.fill(menu.selected?.about ?? ''), skin.pen.dim);
  }

  private shownValue({ key, choices }: Field): string {
    return settingOf(this.session.document, key) || (choices?.[0] ?? '-');
  }

  private set(key: string, value: string): void {
    this.session.change(withSetting(this.session.document, key, value));
  }

  private change(field: Field): void {
    const { app } = this;
    const { key, choices, about } = field;
    if (choices) {
      const next = (choices.indexOf(this.shownValue(field).toLowerCase()) + 1) % choices.length;
      this.set(key, choices[next] ?? '');
      return;
    }
    const submit = (answer: string): string | null => {
      const complaint = this.complaintAbout(key, answer);
      if (complaint === null) this.set(key, answer);
      return complaint;
    };
    const value = settingOf(this.session.document, key);
    const longest = Math.max(LONGEST_VALUE, value.length);
    app.push(
      new PromptPage(app, { title: capitalise(key), question: app.skin.fill(about), value, longest, submit }),
    );
  }

  /** The game's own reader judges the value, on a board that is known to be good. */
  private complaintAbout(key: string, value: string): string | null {
    const { text } = this.session.write(withSetting(newDocument(this.session.game), key, value));
    const reading = readLevel(text, this.app.services.games);
    return reading.ok ? null : `${capitalise(reading.errors[0]?.message ?? '')}.`;
  }
}
