import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { type Binding, bind, type Page } from '../page.ts';
import { drawFrame, drawParagraph } from '../panes/frame.ts';

const TOPICS = [
  ['Move', 'Arrows, the numpad or the digits. Home, End, PgUp and PgDn go diagonally. The wheel scrolls.'],
  [
    'Choose',
    'The key beside a piece or tool, or a click on it. Tab goes through every piece, and n through the numbered ones.',
  ],
  ['Paint', 'Space, Enter, 5 or the left button, which can drag. A line or box takes one press at each end.'],
  ['Erase', 'x, Del, Backspace or the right button, which can drag.'],
  [
    'Check',
    'After every change it says what is wrong, or how the level can be won. A cell at fault is marked with !',
  ],
  ['Test', 't plays the level, and Esc comes back. No game is stored.'],
  [
    'Save',
    'w or Ctrl-S writes the level file and puts it in the picker. Unsaved work outlives Ctrl-C or a crash, and is offered again.',
  ],
] as const;

const HEADING_WIDTH = 8;

export function helpKey(app: App): Binding {
  return bind('?', 'help', () => app.push(new EditorHelpPage(app)));
}

class EditorHelpPage implements Page {
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  bindings(): readonly Binding[] {
    return [bind(['escape', '?', 'enter'], 'back', () => this.app.pop())];
  }

  draw(surface: Surface): void {
    const { skin } = this.app;
    const inside = drawFrame(surface.middle(80, 22), skin, 'Help: the level editor').inset(0, 2);
    let row = 1;
    for (const [heading, text] of TOPICS) {
      inside.text(row, 0, heading, skin.pen.heading);
      row = drawParagraph(inside.region(0, HEADING_WIDTH), row, text, skin.pen.text) + 1;
    }
  }
}
