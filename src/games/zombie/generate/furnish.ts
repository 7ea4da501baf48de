// The daily boards come from here: no number, and no order of rolls, may change.
import type { Dice } from '../../../core/dice.ts';
import { distance, type Position } from '../../../core/grid.ts';
import { LANE_LENGTH } from '../pieces.ts';
import type { Grade } from './grades.ts';
import { FLOOR, type Plot, WALL } from './plot.ts';

/** The proof's table of tours doubles with each fruit. */
const MOST_FRUIT = 12;
const MOST_ZOMBIES = 40;
const PITS = 3;
/** No zombie starts near enough to threaten her first moves. */
const BREATHING_SPACE: Readonly<Record<string, number>> = { z: 4, p: 5, c: LANE_LENGTH + 1 };

/** Puts the pieces on a plot. `mercy` is the percentage of zombies to leave out. */
export function furnish(plot: Plot, dice: Dice, grade: Grade, mercy: number): void {
  const floor = plot.floor();
  /** Sets a letter on the best of a few random free cells, so that choices are sensible but not all alike. */
  const put = (letter: string, samples: number, merit: (place: Position) => number): Position[] => {
    const rated = Array.from({ length: samples }, () => dice.pick(floor))
      .filter((place) => plot.at(place) === FLOOR)
      .map((place) => ({ place, merit: merit(place) }));
    const best = rated.sort((a, b) => b.merit - a.merit)[0];
    if (!best || best.merit === -Infinity) return [];
    plot.set(best.place, letter);
    return [best.place];
  };
  const clearance = (place: Position, others: readonly Position[]): number =>
    Math.min(plot.width, ...others.map((other) => distance(place, other)));
  const inTheOpen = (place: Position, merit: number): number => (isOpen(plot, place) ? merit : -Infinity);

  const middle = { row: plot.height >> 1, col: plot.width >> 1 };
  const hero = put('h', 6, (place) => distance(place, middle));
  const things = [...hero];
  const fruit: Position[] = [];
  const scale = (plot.width + plot.height) / (grade.size.width + grade.size.height);
  for (let left = Math.min(MOST_FRUIT, Math.ceil(grade.fruit * scale)); left > 0; left--) {
    const taken = [...hero, ...fruit];
    fruit.push(...put('o', 14, (place) => Math.min(7, clearance(place, taken)) + shelter(plot, place)));
  }
  things.push(...fruit);

  for (const letter of grade.extras.map((choices) => dice.pick([...choices]))) {
    if (letter === '^') {
      for (let pit = 0; pit < PITS; pit++) {
        things.push(...put('^', 20, (place) => inTheOpen(place, -Math.abs(clearance(place, things) - 3))));
      }
    } else if (letter === '1') {
      const first = put('1', 20, (place) => inTheOpen(place, distance(place, middle)));
      const second = first.flatMap((end) => put('1', 20, (place) => inTheOpen(place, distance(place, end))));
      if (second.length === 0) for (const end of first) plot.set(end, FLOOR);
      things.push(...first, ...second);
    } else if (letter !== '-') {
      things.push(...put(letter, 4, (place) => Math.min(4, clearance(place, things))));
    }
  }

  const zombies: Position[] = [];
  const wanted = Math.min(MOST_ZOMBIES, Math.round(floor.length / grade.space));
  for (let index = 0; index < Math.round((wanted * (100 - mercy)) / 100); index++) {
    const kind = grade.kinds.charAt(index % grade.kinds.length);
    // Near fruit, where she must come, and apart from each other.
    const merit = (place: Position): number =>
      clearance(place, hero) < (BREATHING_SPACE[kind] as number)
        ? -Infinity
        : Math.min(4, clearance(place, zombies)) - Math.abs(clearance(place, fruit) - 2);
    zombies.push(...put(kind, 10, merit));
  }
}

/** Corners and nooks suit fruit; doorways do not, since zombies cannot pass it. */
function shelter(plot: Plot, place: Position): number {
  const ring = plot.around(place);
  return stretchesOfFloor(ring) > 1 ? -4 : ring.filter((letter) => letter === WALL).length / 3;
}

/** True where an obstacle would leave a way round it. */
function isOpen(plot: Plot, place: Position): boolean {
  const ring = plot.around(place);
  return ring.filter((letter) => letter === FLOOR).length >= 5 && stretchesOfFloor(ring) <= 1;
}

function stretchesOfFloor(ring: readonly string[]): number {
  return ring.filter((letter, index) => letter === FLOOR && ring.at(index - 1) !== FLOOR).length;
}
