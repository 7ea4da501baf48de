import type { Key } from '../../terminal/key-names.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { type Binding, bind, type Page } from '../page.ts';
import { drawDialog, NARROW_DIALOG } from '../panes/dialog.ts';
import { drawLines, linesOf } from '../panes/lines.ts';
import { TextField } from '../panes/text-field.ts';

export interface Prompt {
  readonly title: string;
  readonly question: string;
  readonly value: string;
  readonly longest: number;
  /** Takes the trimmed answer. Returns what is wrong with it, or null to close the prompt. */
  submit(answer: string): string | null;
}

/** The field, and a blank row on each side. */
const FIELD_HEIGHT = 3;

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
    const question = linesOf(this.prompt.question, skin.pen.text, NARROW_DIALOG);
    const complaint = linesOf(this.complaint, skin.pen.danger, NARROW_DIALOG);
    // A short complaint has its row ready, so that the box keeps still.
    const height = question.length + FIELD_HEIGHT + Math.max(1, complaint.length);
    const inside = drawDialog(surface, skin, { title: this.prompt.title, width: NARROW_DIALOG, height });
    const below = drawLines(inside, question);
    this.field.draw(below.region(1, below.text(1, 0, '> ', skin.pen.accent), below.width, 1), skin);
    drawLines(below.region(FIELD_HEIGHT, 0), complaint);
  }
}
