// What every game's generator does with a request.
import type { LevelRequest } from './game.ts';
import type { Size } from './grid.ts';
import { accept, type Reading, refuse } from './problem.ts';

/** What a generator can be asked for. */
export interface Range<Grade> {
  /** What each difficulty stands for, from 1 up. */
  readonly grades: readonly Grade[];
  readonly smallest: Size;
  readonly largest: Size;
  /** What a size counts, in the plural. */
  readonly unit: string;
}

/** The grade of a request that is within the range. */
export function readRequest<Grade>({ difficulty, size }: LevelRequest, range: Range<Grade>): Reading<Grade> {
  const { grades, smallest, largest, unit } = range;
  const grade = grades[difficulty - 1];
  if (grade === undefined) return refuse(`difficulty is ${difficulty}; choose 1 to ${grades.length}`);
  if (!size || (fitsIn(smallest, size) && fitsIn(size, largest))) return accept(grade);
  return refuse(`size is ${nameOf(size)}; choose from ${nameOf(smallest)} to ${nameOf(largest)} ${unit}`);
}

export function writeLevel(
  settings: Readonly<Record<string, string | number>>,
  board: readonly string[],
): string {
  const header = Object.entries(settings).map(([key, value]) => `${key}: ${value}`);
  return [...header, '', ...board, ''].join('\n');
}

function fitsIn(inner: Size, outer: Size): boolean {
  return inner.width <= outer.width && inner.height <= outer.height;
}

function nameOf({ width, height }: Size): string {
  return `${width}x${height}`;
}
