import { inert, wrap } from '../../core/text.ts';
import type { Key, MouseEvent } from '../../terminal/key-names.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { type Binding, bind, type Page } from '../page.ts';
import { drawFrame, drawParagraph } from '../panes/frame.ts';
import { Menu } from '../panes/menu.ts';
import { helpKey } from './help-page.ts';

const WIDTH = 64;

export interface Answer {
  readonly key: Key;
  readonly label: string;
  run(): void;
}

/** A question with its answers listed under it, the safest first. It closes before an answer runs. */
export class QuestionPage implements Page {
  private readonly app: App;
  private readonly title: string;
  private readonly text: string;
  private readonly answers: readonly Answer[];
  private readonly menu: Menu<Answer>;

  constructor(app: App, title: string, text: string, answers: readonly Answer[]) {
    this.app = app;
    this.title = title;
    this.text = text;
    this.answers = answers;
    const items = answers.map((answer) => ({ ...answer, label: `${answer.key}  ${answer.label}` }));
    this.menu = new Menu(items, (answer) => this.give(answer));
  }

  bindings(): readonly Binding[] {
    return [
      ...this.menu.bindings(this.app.preferences, 'answer'),
      ...this.answers.map((answer) => bind(answer.key, null, () => this.give(answer))),
      helpKey(this.app),
    ];
  }

  onMouse(event: MouseEvent): void {
    this.menu.onMouse(event);
  }

  draw(surface: Surface): void {
    const { skin } = this.app;
    const height = wrap(inert(this.text), WIDTH - 6).length + this.answers.length + 5;
    const inside = drawFrame(surface.middle(WIDTH, height), skin, this.title).inset(1, 2);
    this.menu.draw(inside.region(drawParagraph(inside, 0, this.text, skin.pen.text) + 1, 0), skin);
  }

  private give(answer: Answer): void {
    this.app.pop(this);
    answer.run();
  }
}
