// A list of the four ways packed in one number, first way lowest, so that the search allocates nothing.
import { EAST, NO_WAY, NORTH, opposite, RIGHT, SOUTH, turn, type Way, WEST } from '../../../core/way.ts';

export const WAY_BITS = 4;
export const WAY_MASK = 3;
/** A bit set above each way, so that a list is zero only when it is used up. */
const PRESENT = 0x4444;
const SUM_OF_WAYS = NORTH + EAST + SOUTH + WEST;

/** `known` if there is one, then `habit`, then the rest. */
export function wayOrder(known: Way, habit: Way): number {
  const first = known === NO_WAY ? habit : known;
  const second = habit === first ? turn(first, RIGHT) : habit;
  // Flipping the lowest bit gives a way at right angles.
  const third = opposite(first) === second ? first ^ 1 : opposite(first);
  const fourth = SUM_OF_WAYS - first - second - third;
  return PRESENT | first | (second << WAY_BITS) | (third << (2 * WAY_BITS)) | (fourth << (3 * WAY_BITS));
}
