import { type Cell, neighbour } from './cell.ts';
import { directionsOf, isWalkable, type Level, landingOf } from './level.ts';

export const UNREACHABLE = 0xffff;

/** By cell: a hero's steps over the empty board, or UNREACHABLE. */
export type Distances = Uint16Array;

/** Steps from the nearest of `starts` to every cell. */
export function distancesFrom(level: Level, starts: readonly Cell[]): Distances {
  return flood(level, starts, false);
}

/** Steps from every cell to the nearest of `goals`. Trapdoors make this differ from the way back. */
export function distancesTo(level: Level, goals: readonly Cell[]): Distances {
  return flood(level, goals, true);
}

function flood(level: Level, sources: readonly Cell[], backwards: boolean): Distances {
  const distances = new Uint16Array(level.terrain.length).fill(UNREACHABLE);
  const directions = directionsOf(level);
  const queue = [...sources];
  for (const source of sources) distances[source] = 0;
  for (const cell of queue) {
    const steps = (distances[cell] as number) + 1;
    // Whoever stands on a trapdoor got there by stepping on its twin.
    const centre = backwards ? landingOf(level, cell) : cell;
    for (const direction of directions) {
      const beside = neighbour(centre, direction);
      if (!isWalkable(level, beside)) continue;
      const next = backwards ? beside : landingOf(level, beside);
      if (distances[next] !== UNREACHABLE) continue;
      distances[next] = steps;
      queue.push(next);
    }
  }
  return distances;
}
