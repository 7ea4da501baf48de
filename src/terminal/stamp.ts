import type { Cell, Line } from './blessed-screen.ts';
import type { Surface } from './surface.ts';

interface Mark {
  readonly row: number;
  readonly col: number;
  readonly cell: Cell;
}

/** About 4 MB. It counts for all owners together, since every size of window makes new stamps. */
const MOST_MARKS = 40_000;
let stampsByOwner = new WeakMap<object, Map<string, readonly Mark[]>>();
let marksKept = 0;

/**
 * For what is the same in frame after frame, such as borders and lists of keys: `paint` runs once, and after
 * that its cells are copied. It must draw on a clear surface, from nothing but `owner`, `key` and the size.
 */
export function stamp(surface: Surface, owner: object, key: string, paint: () => void): void {
  const stamps = stampsByOwner.get(owner) ?? new Map<string, readonly Mark[]>();
  const sizedKey = `${surface.width} ${surface.height} ${key}`;
  const marks = stamps.get(sizedKey);
  if (!marks) {
    const made = record(surface, paint);
    stampsByOwner.set(owner, stamps.set(sizedKey, made));
    marksKept += made.length + 1;
    if (marksKept > MOST_MARKS) {
      stampsByOwner = new WeakMap();
      marksKept = 0;
    }
    return;
  }
  const { lines } = surface.screen;
  const { row: top, col: left } = surface.rect;
  for (let index = 0; index < marks.length; index++) {
    const { row, col, cell } = marks[index] as Mark;
    const target = (lines[top + row] as Line)[left + col] as Cell;
    target[0] = cell[0];
    target[1] = cell[1];
  }
}

function record(surface: Surface, paint: () => void): Mark[] {
  const { lines } = surface.screen;
  const { row: top, col: left, width, height } = surface.rect;
  const region = lines.slice(top, top + height).map((line) => line.slice(left, left + width));
  const pensBefore = region.map((cells) => cells.map((cell) => cell[0]));
  const charsBefore = region.map((cells) => cells.map((cell) => cell[1]));
  paint();
  const marks: Mark[] = [];
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      const cell = region[row]?.[col] as Cell;
      const same = cell[0] === pensBefore[row]?.[col] && cell[1] === charsBefore[row]?.[col];
      if (!same) marks.push({ row, col, cell: [cell[0], cell[1]] });
    }
  }
  return marks;
}
