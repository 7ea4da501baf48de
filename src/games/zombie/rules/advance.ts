import { type Direction, FOUR_DIRECTIONS, STAY } from '../../../core/grid.ts';
import { phrase } from '../../../core/phrase.ts';
import { heroOf, isOver, isStanding, isWon, type State } from '../state.ts';
import { obstacleTo, stepHero } from './hero-step.ts';
import { beginNext, type Log, type NextState, toHero, writableHero } from './next-state.ts';
import { type Die, rolledStep } from './zombie-mind.ts';
import { moveZombies } from './zombie-turn.ts';

// Plainest first, so that a search with nothing to choose between them does not fidget or zigzag.
// The generator's searches follow this order, so changing it would change every daily board.
const FIVE_MOVES: readonly Direction[] = [STAY, ...FOUR_DIRECTIONS];
const NINE_MOVES: readonly Direction[] = [...FIVE_MOVES, 9, 3, 1, 7];

/** Never empty, since she can always wait. */
export function legalSteps(state: State): Direction[] {
  const moves = state.level.directions === 4 ? FIVE_MOVES : NINE_MOVES;
  return moves.filter((direction) => obstacleTo(state, direction) === null);
}

/** Plays one legal step, and after the last hero's, the zombies. */
export function advance(state: State, direction: Direction, log: Log = null, die: Die = rolledStep): State {
  const next = beginNext(state);
  stepHero(next, direction, log);
  if (isWon(next)) {
    next.turn++;
    return next;
  }
  if (passMove(next, next.toMove + 1)) return next;
  moveZombies(next, log, die);
  wearOffRepellent(next, log);
  next.turn++;
  passMove(next, 0);
  return next;
}

/** The position once the zombies have answered this step, if any heroes still to move only wait. */
export function afterZombies(state: State, direction: Direction): State {
  let next = advance(state, direction);
  while (next.turn === state.turn && !isOver(next)) next = advance(next, STAY);
  return next;
}

/** Gives the move to the first standing hero from this seat on, if there is one. */
function passMove(next: NextState, from: number): boolean {
  for (let seat = from; seat < next.heroes.length; seat++) {
    if (!isStanding(heroOf(next, seat))) continue;
    next.toMove = seat;
    return true;
  }
  return false;
}

function wearOffRepellent(next: NextState, log: Log): void {
  for (let seat = 0; seat < next.heroes.length; seat++) {
    const hero = writableHero(next, seat);
    if (hero.repellent > 0 && --hero.repellent === 0) log?.push(toHero(next, seat, phrase('zombie.woreOff')));
  }
}
