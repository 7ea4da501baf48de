import type { Key } from '../../terminal/key-names.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { type Binding, bind, type Page } from '../page.ts';
import { drawFrame, drawParagraph } from '../panes/frame.ts';
import { TextField } from '../panes/text-field.ts';

export interface Prompt {
  readonly title: string;
  readonly question: string;
  readonly value: string;
  readonly longest: number;
  /** Takes the trimmed answer. Returns what is wrong with it, or null to close the prompt. */
  submit(answer: string): string | null;
}

/** Asks for one line of text. */
export class PromptPage implements Page {
  private readonly app: App;
  private readonly prompt: Prompt;
  private readonly field: TextField;
  private complaint: string | null = null;

  constructor(app: App, prompt: Prompt) {
    this.app = app;
    this.prompt = prompt;
    this.field = new TextField(prompt.value, prompt.longest);
  }

  onKey(key: Key): boolean {
    return this.field.onKey(key);
  }

  onPaste(text: string): void {
    this.field.insert(text);
  }

  bindings(): readonly Binding[] {
    const submit = (): void => {
      this.complaint = this.prompt.submit(this.field.value.trim());
      if (this.complaint === null) this.app.pop(this);
    };
    return [
      bind('enter', 'done', submit),
      bind('ctrl-u', 'clear', (key) => this.field.onKey(key)),
      bind('escape', 'cancel', () => this.app.pop()),
    ];
  }

  draw(surface: Surface): void {
    const { skin } = this.app;
    const inside = drawFrame(surface.middle(64, 11), skin, this.prompt.title).inset(1, 2);
    const row = drawParagraph(inside, 0, this.prompt.question, skin.pen.text) + 1;
    inside.text(row, 0, '>', skin.pen.accent);
    this.field.draw(inside.region(row, 2, inside.width, 1), skin);
    if (this.complaint) drawParagraph(inside, row + 2, this.complaint, skin.pen.danger);
  }
}
