import { type Cell, neighbour } from './cell.ts';
import { directionsOf, isWalkable, type Level, landingOf } from './level.ts';

export const UNREACHABLE = 1_000_000;

/** A hero's steps over the empty board, worked out only as far from the sources as it is asked. */
export class Distances {
  /** The cells found so far, nearest first. */
  readonly found: Cell[];
  /** By cell: steps plus one, so that 0 is "not found yet". */
  private readonly table: Uint32Array;
  private readonly level: Level;
  private readonly backwards: boolean;
  private spread = 0;

  constructor(level: Level, sources: readonly Cell[], backwards: boolean) {
    this.level = level;
    this.backwards = backwards;
    this.found = [...sources];
    this.table = new Uint32Array(level.terrain.length);
    for (const source of sources) this.table[source] = 1;
  }

  at(cell: Cell): number {
    while (this.table[cell] === 0) if (!this.spreadOnce()) return UNREACHABLE;
    return (this.table[cell] as number) - 1;
  }

  nearest(wanted: (cell: Cell) => boolean): Cell | undefined {
    for (const cell of this.found) {
      if (wanted(cell)) return cell;
      this.spreadOnce();
    }
    return undefined;
  }

  private spreadOnce(): boolean {
    const { level, table, backwards } = this;
    if (this.spread === this.found.length) return false;
    const cell = this.found[this.spread++] as Cell;
    // Whoever stands on a trapdoor got there by stepping on its twin.
    const centre = backwards ? landingOf(level, cell) : cell;
    for (const direction of directionsOf(level)) {
      const beside = neighbour(centre, direction);
      if (!isWalkable(level, beside)) continue;
      const next = backwards ? beside : landingOf(level, beside);
      if (table[next] !== 0) continue;
      table[next] = (table[cell] as number) + 1;
      this.found.push(next);
    }
    return true;
  }
}

/** Steps from the nearest of `starts` to any cell. */
export function distancesFrom(level: Level, starts: readonly Cell[]): Distances {
  return new Distances(level, starts, false);
}

/** Steps from any cell to the nearest of `goals`. Trapdoors make this differ from the way back. */
export function distancesTo(level: Level, goals: readonly Cell[]): Distances {
  return new Distances(level, goals, true);
}
