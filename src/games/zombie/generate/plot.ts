// The daily boards come from here: no number, and no order of rolls, may change.
import { contains, type Position, type Size } from '../../../core/grid.ts';

export const WALL = '#';
export const FLOOR = ' ';

export interface Area extends Position, Size {}

/** A board being drawn, one letter a cell. It starts as bare floor inside a wall. */
export class Plot implements Size {
  readonly width: number;
  readonly height: number;
  /** All but the outer wall. */
  readonly inside: Area;
  private readonly cells: string[];

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.inside = inset({ row: 0, col: 0, width, height }, 1);
    this.cells = new Array(width * height).fill(WALL);
    this.fill(this.inside, FLOOR);
  }

  at(place: Position): string {
    return contains(this, place) ? (this.cells[place.row * this.width + place.col] as string) : WALL;
  }

  /** Leaves the outer wall alone. */
  set({ row, col }: Position, letter: string): void {
    if (contains(this.inside, { row: row - 1, col: col - 1 })) this.cells[row * this.width + col] = letter;
  }

  fill(area: Area, letter: string): void {
    for (const place of placesIn(area)) this.set(place, letter);
  }

  /** Four walls round bare floor. */
  enclose(area: Area): void {
    this.fill(area, WALL);
    this.fill(inset(area, 1), FLOOR);
  }

  floor(): Position[] {
    return placesIn(this.inside).filter((place) => this.at(place) === FLOOR);
  }

  /** The eight neighbours, clockwise from north. */
  around({ row, col }: Position): string[] {
    return RING.map(([down, across]) => this.at({ row: row + down, col: col + across }));
  }

  /** Walls up all floor but the largest stretch that can be walked without slipping between corners. */
  keepLargestPart(): void {
    const reached = new Set<number>();
    const parts = this.floor().map((start) => this.flood(start, reached));
    const largest = parts.reduce((most, part) => (part.length > most.length ? part : most), []);
    for (const part of parts) if (part !== largest) for (const place of part) this.set(place, WALL);
  }

  rows(): string[] {
    const letters = this.cells.join('');
    return Array.from({ length: this.height }, (_, row) =>
      letters.slice(row * this.width, (row + 1) * this.width),
    );
  }

  private flood(start: Position, reached: Set<number>): Position[] {
    const part: Position[] = [];
    const visit = (row: number, col: number): void => {
      if (this.at({ row, col }) !== FLOOR || reached.has(row * this.width + col)) return;
      reached.add(row * this.width + col);
      part.push({ row, col });
    };
    visit(start.row, start.col);
    for (const { row, col } of part) for (const [down, across] of SIDES) visit(row + down, col + across);
    return part;
  }
}

const RING = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
] as const;
const SIDES = RING.filter((_, index) => index % 2 === 0);

export function inset({ row, col, width, height }: Area, down: number, across = down): Area {
  return { row: row + down, col: col + across, width: width - 2 * across, height: height - 2 * down };
}

/** About `size`, grown by a cell where that lets it sit exactly in the middle of `area`. */
export function centredIn(area: Area, size: Size): Area {
  return inset(area, (area.height - size.height) >> 1, (area.width - size.width) >> 1);
}

export function placesIn({ row, col, width, height }: Area): Position[] {
  const places: Position[] = [];
  for (let down = 0; down < height; down++) {
    for (let across = 0; across < width; across++) places.push({ row: row + down, col: col + across });
  }
  return places;
}

/** A stretch of one axis. */
interface Span {
  readonly start: number;
  readonly length: number;
}

/** Cuts a stretch into even pieces of at least `least` cells, `gap` apart. */
function divide(start: number, length: number, least: number, gap: number): Span[] {
  const count = Math.max(1, Math.floor((length + gap) / (least + gap)));
  const edge = (index: number): number => Math.round((index * (length + gap)) / count);
  return Array.from({ length: count }, (_, index) => ({
    start: start + edge(index),
    length: edge(index + 1) - edge(index) - gap,
  }));
}

/** Cuts an area into blocks of at least `least`, with `gap` between them. */
export function blocksOf(area: Area, least: Size, gap: Size): Area[] {
  const columns = divide(area.col, area.width, least.width, gap.width);
  return divide(area.row, area.height, least.height, gap.height).flatMap((band) =>
    columns.map(({ start, length }) => ({ row: band.start, col: start, width: length, height: band.length })),
  );
}
