import { inert, wrap } from '../../core/text.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { type Binding, bind, type Page } from '../page.ts';
import { drawFrame, drawParagraph } from '../panes/frame.ts';

const WIDTH = 64;

/** A few words in a box: news, or with `choices`, a question. */
export class MessagePage implements Page {
  private readonly app: App;
  private readonly title: string;
  private readonly text: string;
  private readonly choices: readonly Binding[];

  constructor(app: App, title: string, text: string, choices = [bind('enter', 'close', () => app.pop())]) {
    this.app = app;
    this.title = title;
    this.text = text;
    this.choices = choices;
  }

  bindings(): readonly Binding[] {
    return this.choices;
  }

  draw(surface: Surface): void {
    const { skin } = this.app;
    const height = wrap(inert(this.text), WIDTH - 6).length + 4;
    const inside = drawFrame(surface.middle(WIDTH, height), skin, this.title).inset(1, 2);
    drawParagraph(inside, 0, this.text, skin.pen.text);
  }
}
