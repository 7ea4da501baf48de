// biome-ignore-all lint/style/noNonNullAssertion: a border of walls keeps every index in range
import { BLOCKED, type Field, FREE, KIND_BITS, KIND_MASK, MINE, THEIRS, TIED } from './field.ts';

const ONE_STEP = 1 << KIND_BITS;

/**
 * Marks each free cell with whoever reaches it first when both move together, and with how far that is.
 * Returns the number of cells marked.
 */
export function divide(field: Field, mine: number, theirs: number): number {
  const { marks, steps, pending: queue } = field;
  field.clearMarks();
  marks[mine] = MINE;
  marks[theirs] = THEIRS;
  queue[0] = mine;
  queue[1] = theirs;
  let queued = 2;
  for (let taken = 0; taken < queued; taken++) {
    const cell = queue[taken]!;
    const claim = marks[cell]! + ONE_STEP;
    for (let way = 0; way < 4; way++) {
      const next = cell + steps[way]!;
      const mark = marks[next]!;
      if (mark === FREE) {
        marks[next] = claim;
        queue[queued++] = next;
      } else if ((mark ^ claim) <= TIED) {
        // Reached again at the same distance.
        marks[next] = mark | claim;
      }
    }
  }
  marks[mine] = BLOCKED;
  marks[theirs] = BLOCKED;
  return queued - 2;
}

/** The cells that each of two cycles reaches first. */
export function countRoom(field: Field, mine: number, theirs: number): [number, number] {
  divide(field, mine, theirs);
  const room: [number, number] = [0, 0];
  for (const mark of field.marks) {
    if ((mark & KIND_MASK) === MINE) room[0]++;
    if ((mark & KIND_MASK) === THEIRS) room[1]++;
  }
  return room;
}
