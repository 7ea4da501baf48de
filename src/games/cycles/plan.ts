import type { Seat } from '../../core/game.ts';
import type { Position } from '../../core/grid.ts';
import type { Heading } from './heading.ts';
import type { Cycle } from './level.ts';
import { ride } from './rules.ts';
import { ofSeat } from './seats.ts';
import type { Obstacle, Race } from './state.ts';

/** A turn under growing rules, laid out but not yet played. Only its last step may crash. */
export interface Plan {
  readonly steps: readonly Heading[];
  /** True once the player has tried to play a plan that crashes, and has been asked again. */
  readonly warned: boolean;
}

export interface Preview {
  /** The arena as it would be. */
  readonly race: Race;
  readonly end: Cycle;
  /** The cells entered, in order. */
  readonly path: readonly Position[];
  readonly crash: Obstacle | null;
}

export function preview(start: Race, seat: Seat, steps: readonly Heading[]): Preview {
  let race = start;
  const path: Position[] = [];
  for (const heading of steps) {
    race = ride(race, seat, heading);
    if (ofSeat(race.crashes, seat)) break;
    path.push(ofSeat(race.cycles, seat));
  }
  return { race, end: ofSeat(race.cycles, seat), path, crash: ofSeat(race.crashes, seat) };
}
