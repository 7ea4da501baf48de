import type { Size } from '../core/grid.ts';
import { type Cell, type Line, sharedScreen } from './blessed-screen.ts';
import { DEFAULT_COLOUR, makePen, type Pen } from './pen.ts';
import { Surface } from './surface.ts';

const BLANK = makePen(DEFAULT_COLOUR, DEFAULT_COLOUR);
const SPACE = 32;

/** The cells behind blessed's `lines` and `olines`, as many as the largest window has needed. */
const WANTED_CELLS: Cell[][] = [];
const SHOWN_CELLS: Cell[][] = [];

/** Every character is one UTF-16 unit. Code 0 stands for the right half of a wide one. */
const CHARACTERS = new Array<string | undefined>(0x2600);

/** Whose cells are on the shared screen. */
let occupant: FrameBuffer | null = null;

/**
 * What one terminal is showing, starting blank, and the means to change it. All buffers take turns on one
 * blessed screen, and are packed into two flat arrays in between. With a screen each, 500 players would be four
 * million objects for the collector to walk.
 */
export class FrameBuffer {
  private readonly size: Size;
  private readonly wanted: Line[];
  private readonly shown: Line[];
  private readonly pens: Int32Array;
  private readonly codes: Uint16Array;
  /** Rows that may have changed since this took the screen. For these `shown` holds the truth, not the arrays. */
  private readonly openRows = new Set<number>();
  private surface: Surface | null = null;

  constructor(size: Size) {
    this.size = size;
    this.wanted = linesOver(WANTED_CELLS, size);
    this.shown = linesOver(SHOWN_CELLS, size);
    this.pens = new Int32Array(size.width * size.height).fill(BLANK);
    this.codes = new Uint16Array(size.width * size.height).fill(SPACE);
  }

  /** Has `paint` alter the last frame. Returns the escape sequences for the cells that now differ. */
  changes(paper: Pen, paint: (surface: Surface) => void): string {
    const shared = sharedScreen();
    if (occupant !== this) {
      occupant?.packOpenRows();
      occupant = this;
      for (let row = 0; row < this.size.height; row++) this.unpackRow(this.wanted, row);
      shared.use(this.size, this.wanted, this.shown);
    }
    if (this.surface?.paper !== paper) {
      this.surface = new Surface(shared.screen, { row: 0, col: 0, ...this.size }, paper);
      this.surface.clear();
    }
    paint(this.surface);
    this.openDirtyRows();
    return shared.draw();
  }

  /** Call when it will not be used again, so that nothing of its player stays in memory. */
  discard(): void {
    if (occupant === this) occupant = null;
  }

  /** Blessed looks at what is shown only in dirty rows, so no other row of it need be unpacked. */
  private openDirtyRows(): void {
    for (let row = 0; row < this.size.height; row++) {
      if (!this.wanted[row]?.dirty || this.openRows.has(row)) continue;
      this.openRows.add(row);
      this.unpackRow(this.shown, row);
    }
  }

  private packOpenRows(): void {
    const { pens, codes, size } = this;
    for (const row of this.openRows) {
      const line = this.shown[row] as Line;
      for (let col = 0, index = row * size.width; col < size.width; col++, index++) {
        const cell = line[col] as Cell;
        pens[index] = cell[0];
        codes[index] = cell[1] === '' ? 0 : cell[1].charCodeAt(0);
      }
    }
    this.openRows.clear();
  }

  private unpackRow(lines: readonly Line[], row: number): void {
    const { pens, codes, size } = this;
    const line = lines[row] as Line;
    for (let col = 0, index = row * size.width; col < size.width; col++, index++) {
      const cell = line[col] as Cell;
      const char = characterOf(codes[index] as number);
      cell[0] = pens[index] as Pen;
      // Most cells are the same for most players, and storing a string costs more than comparing it.
      if (cell[1] !== char) cell[1] = char;
    }
  }
}

/** Blessed compares strings, which is quick only while equal characters are one string. */
function characterOf(code: number): string {
  if (code === 0) return '';
  if (code >= CHARACTERS.length) return String.fromCharCode(code);
  CHARACTERS[code] ??= String.fromCharCode(code);
  return CHARACTERS[code];
}

function linesOver(cells: Cell[][], { width, height }: Size): Line[] {
  return Array.from({ length: height }, (_, row) => {
    cells[row] ??= [];
    const all = cells[row];
    while (all.length < width) all.push([BLANK, ' ']);
    return Object.assign(all.slice(0, width), { dirty: false });
  });
}
