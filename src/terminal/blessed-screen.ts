import { EventEmitter } from 'node:events';
import blessed from 'blessed';
import type { Size } from '../core/grid.ts';
import type { Pen } from './pen.ts';

export type Cell = [pen: Pen, char: string];
export type Line = Cell[] & { dirty: boolean };

/** A blessed screen, with the cell buffers that its type declarations leave out. */
export type Screen = blessed.Widgets.Screen & { lines: Line[]; olines: Line[] };

/**
 * Stands where blessed expects its `Program`. The real one reads terminfo from a path that TERM names,
 * runs `tmux -V`, decodes keys wrongly and keeps every screen in a global list. This one only collects
 * what the screen draws, in the two sequences that every terminal knows.
 */
class DrawingSink extends EventEmitter {
  cols = 1;
  rows = 1;
  drawn = '';
  readonly options = {};
  /** Display enters and leaves the alternate screen; this stops blessed from doing it too. */
  readonly isAlt = true;
  readonly cursorHidden = true;
  readonly tput = {
    unicode: true,
    colors: 256,
    bools: {},
    numbers: {},
    strings: {},
    cup: (row: number, col: number): string => `\x1b[${row + 1};${col + 1}H`,
    sc: (): string => '',
    rc: (): string => '',
  };

  setupTput(): void {}
  clear(): void {}

  _write(text: string): void {
    this.drawn += text;
  }
}

/** The one blessed screen of the process. It draws whichever cells it was last given. */
class SharedScreen {
  readonly screen: Screen;
  private readonly sink = new DrawingSink();

  constructor() {
    // Blessed would register the screen globally, and exit the whole process on a signal or an error.
    Object.assign(blessed.screen, { bind: (): void => {} });
    this.screen = blessed.screen({ program: this.sink as unknown as blessed.BlessedProgram }) as Screen;
    // With no widgets this draws nothing, but it sets up what a widget needs to render by itself.
    this.screen.alloc();
    this.screen.render();
  }

  use({ width, height }: Size, wanted: Line[], shown: Line[]): void {
    this.sink.cols = width;
    this.sink.rows = height;
    this.screen.lines = wanted;
    this.screen.olines = shown;
  }

  /** The escape sequences for the cells of dirty lines that are not yet as wanted. They then count as shown. */
  draw(): string {
    this.sink.drawn = '';
    this.screen.draw(0, this.sink.rows - 1);
    return this.sink.drawn;
  }
}

let shared: SharedScreen | undefined;

export function sharedScreen(): SharedScreen {
  shared ??= new SharedScreen();
  return shared;
}
