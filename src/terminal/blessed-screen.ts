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

export interface OffscreenBuffer {
  readonly screen: Screen;
  /** Starts again at this size, taking the terminal to be blank. */
  reset(size: Size): void;
  /** The escape sequences for the cells that changed since the last call. */
  changes(): string;
}

export function createBuffer(): OffscreenBuffer {
  // Blessed would register the screen globally, and exit the whole process on a signal or an error.
  Object.assign(blessed.screen, { bind: (): void => {} });
  const sink = new DrawingSink();
  const screen = blessed.screen({ program: sink as unknown as blessed.BlessedProgram }) as Screen;
  // With no widgets this draws nothing, but it sets up what a widget needs to render by itself.
  screen.alloc();
  screen.render();
  return {
    screen,
    reset({ width, height }) {
      sink.cols = width;
      sink.rows = height;
      screen.alloc();
    },
    changes() {
      sink.drawn = '';
      screen.draw(0, screen.lines.length - 1);
      return sink.drawn;
    },
  };
}
