import { EventEmitter } from 'node:events';
import blessed from 'blessed';
import type { Size } from '../core/grid.ts';
import { DEFAULT_COLOUR, makePen, type Pen } from './pen.ts';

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

/**
 * The one blessed screen that every display paints on in turn. A frame is painted and sent in one go, so
 * nothing need stay on it. With a screen each, 500 players are four million objects for the collector to walk.
 */
interface Easel {
  readonly sink: DrawingSink;
  readonly screen: Screen;
  /** The cells behind `lines` and `olines`, as many as the largest window has needed. */
  readonly cells: readonly [Cell[][], Cell[][]];
}

let easel: Easel | undefined;

function makeEasel(): Easel {
  // Blessed would register the screen globally, and exit the whole process on a signal or an error.
  Object.assign(blessed.screen, { bind: (): void => {} });
  const sink = new DrawingSink();
  const screen = blessed.screen({ program: sink as unknown as blessed.BlessedProgram }) as Screen;
  // With no widgets this draws nothing, but it sets up what a widget needs to render by itself.
  screen.alloc();
  screen.render();
  return { sink, screen, cells: [[], []] };
}

const BLANK = makePen(DEFAULT_COLOUR, DEFAULT_COLOUR);
const SPACE = 32;

function linesOver(cells: Cell[][], { width, height }: Size): Line[] {
  return Array.from({ length: height }, (_, row) => {
    cells[row] ??= [];
    const all = cells[row];
    while (all.length < width) all.push([BLANK, ' ']);
    return Object.assign(all.slice(0, width), { dirty: false });
  });
}

/** What one terminal is showing, starting blank, and the means to change it. */
export class OffscreenBuffer {
  private readonly easel: Easel;
  private readonly size: Size;
  private readonly lines: Line[];
  private readonly olines: Line[];
  private readonly pens: Int32Array;
  /** Every character is one UTF-16 unit. The right half of a wide one is 0. */
  private readonly codes: Uint16Array;

  constructor(size: Size) {
    easel ??= makeEasel();
    this.easel = easel;
    this.size = size;
    this.lines = linesOver(easel.cells[0], size);
    this.olines = linesOver(easel.cells[1], size);
    this.pens = new Int32Array(size.width * size.height).fill(BLANK);
    this.codes = new Uint16Array(size.width * size.height).fill(SPACE);
  }

  /** Has a frame painted on clean paper. Returns the escape sequences for the cells that differ from the last. */
  changes(paper: Pen, paint: (screen: Screen) => void): string {
    const { sink, screen } = this.easel;
    Object.assign(sink, { cols: this.size.width, rows: this.size.height, drawn: '' });
    Object.assign(screen, { lines: this.lines, olines: this.olines });
    // Nothing of the last display's frame may show in this one.
    for (const line of this.lines) wipe(line, paper);
    paint(screen);
    for (let row = 0; row < this.size.height; row++) this.compare(row);
    screen.draw(0, this.size.height - 1);
    return sink.drawn;
  }

  /** If the row has changed, tells blessed what it held, and remembers what it holds now. */
  private compare(row: number): void {
    const { pens, codes } = this;
    const line = this.lines[row] as Line;
    const start = row * this.size.width;
    let same = 0;
    for (; same < line.length; same++) {
      const cell = line[same] as Cell;
      if (cell[0] !== pens[start + same] || (cell[1].charCodeAt(0) || 0) !== codes[start + same]) break;
    }
    line.dirty = same < line.length;
    if (!line.dirty) return;
    const old = this.olines[row] as Line;
    for (let col = 0; col < line.length; col++) {
      const cell = line[col] as Cell;
      const before = old[col] as Cell;
      const code = cell[1].charCodeAt(0) || 0;
      before[0] = pens[start + col] as Pen;
      // Blessed asks only whether the character is the same, and no cell holds a NUL.
      before[1] = code === codes[start + col] ? cell[1] : '\0';
      pens[start + col] = cell[0];
      codes[start + col] = code;
    }
  }
}

function wipe(line: Line, paper: Pen): void {
  for (let col = 0; col < line.length; col++) {
    const cell = line[col] as Cell;
    cell[0] = paper;
    cell[1] = ' ';
  }
}
