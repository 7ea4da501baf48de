import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { type Binding, bind, type Page } from '../page.ts';
import { drawDialog, NARROW_DIALOG } from '../panes/dialog.ts';
import { drawKeyList, listedKeys } from '../panes/key-list.ts';
import { drawLines, linesOf } from '../panes/lines.ts';
import { isHelpKey } from './help.ts';

/** A few words in a box: news, or with `choices`, a question. */
export class MessagePage implements Page {
  private readonly app: App;
  private readonly title: string;
  private readonly text: string;
  private readonly choices: readonly Binding[] | undefined;

  constructor(app: App, title: string, text: string, choices?: readonly Binding[]) {
    this.app = app;
    this.title = title;
    this.text = text;
    this.choices = choices;
  }

  bindings(): readonly Binding[] {
    return this.choices ?? [bind('enter', 'close', () => this.app.pop())];
  }

  draw(surface: Surface): void {
    const { app, title } = this;
    const { skin } = app;
    const lines = linesOf(this.text, skin.pen.text, NARROW_DIALOG);
    // In a large window the footer is a long way from the question.
    const answers = this.choices?.length
      ? listedKeys(app.bindings.filter((binding) => !isHelpKey(binding)))
      : [];
    const height = lines.length + (answers.length > 0 ? answers.length + 1 : 0);
    const inside = drawDialog(surface, skin, { title, width: NARROW_DIALOG, height });
    drawKeyList(drawLines(inside, lines).region(1, 0), skin, answers);
  }
}
