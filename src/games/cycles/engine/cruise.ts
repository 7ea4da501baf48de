import { HEADINGS, type Heading } from '../heading.ts';
import type { Cycle } from '../state.ts';
import { Chambers } from './chambers.ts';
import { type Field, NO_WAY, type Way } from './field.ts';

/** Cells surveyed for each way out, over a whole cruise. It keeps a long turn on a vast arena quick. */
const SURVEY_ALLOWANCE = 400_000;
const LEAST_SIGHT = 2000;

/**
 * The step that keeps the most space, then the one that hugs walls, then the one straight ahead. Spaces of
 * `sight` cells or more look alike.
 */
export function thriftiestWay(
  field: Field,
  chambers: Chambers,
  head: number,
  facing: Way,
  sight?: number,
): Way {
  let best = NO_WAY;
  let bestWorth = -1;
  for (let turn = 0; turn < 4; turn++) {
    const way = (facing + turn) & 3;
    const next = field.next(head, way);
    if (!field.isFree(next)) continue;
    const worth = 4 * chambers.longestRide(next, sight) + 3 - Math.min(3, field.exits(next));
    if (worth > bestWorth) {
      best = way;
      bestWorth = worth;
    }
  }
  return best;
}

/** Rides `count` moves without searching, and blocks them on the field. Ends early with a crash if it must. */
export function cruise(field: Field, cycle: Cycle, count: number): Heading[] {
  const chambers = new Chambers(field);
  const sight = Math.max(LEAST_SIGHT, Math.floor(SURVEY_ALLOWANCE / count));
  const moves: Heading[] = [];
  let head = field.cellAt(cycle);
  let facing = HEADINGS.indexOf(cycle.heading);
  while (moves.length < count) {
    const way = thriftiestWay(field, chambers, head, facing, sight);
    if (way === NO_WAY) return [...moves, HEADINGS[facing] as Heading];
    moves.push(HEADINGS[way] as Heading);
    head = field.next(head, way);
    field.block(head);
    facing = way;
  }
  return moves;
}
