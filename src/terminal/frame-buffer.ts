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
      occupant?.pack();
      occupant = this;
      this.unpack();
      shared.use(this.size, this.wanted, this.shown);
    }
    if (this.surface?.paper !== paper) {
      this.surface = new Surface(shared.screen, { row: 0, col: 0, ...this.size }, paper);
      this.surface.clear();
    }
    paint(this.surface);
    return shared.draw();
  }

  /** Call when it will not be used again, so that nothing of its player stays in memory. */
  discard(): void {
    if (occupant === this) occupant = null;
  }

  private pack(): void {
    const { pens, codes } = this;
    let index = 0;
    for (const line of this.shown) {
      for (let col = 0; col < line.length; col++, index++) {
        const cell = line[col] as Cell;
        pens[index] = cell[0];
        codes[index] = cell[1] === '' ? 0 : cell[1].charCodeAt(0);
      }
    }
  }

  private unpack(): void {
    const { pens, codes } = this;
    let index = 0;
    for (let row = 0; row < this.size.height; row++) {
      const wanted = this.wanted[row] as Line;
      const shown = this.shown[row] as Line;
      for (let col = 0; col < wanted.length; col++, index++) {
        const pen = pens[index] as Pen;
        const char = characterOf(codes[index] as number);
        setCell(wanted[col] as Cell, pen, char);
        setCell(shown[col] as Cell, pen, char);
      }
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

function setCell(cell: Cell, pen: Pen, char: string): void {
  cell[0] = pen;
  // Most cells are the same for most players, and storing a string costs more than comparing it.
  if (cell[1] !== char) cell[1] = char;
}

function linesOver(cells: Cell[][], { width, height }: Size): Line[] {
  return Array.from({ length: height }, (_, row) => {
    cells[row] ??= [];
    const all = cells[row];
    while (all.length < width) all.push([BLANK, ' ']);
    return Object.assign(all.slice(0, width), { dirty: false });
  });
}
