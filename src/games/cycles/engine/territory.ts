// biome-ignore-all lint/style/noNonNullAssertion: a border of walls keeps every index in range
import { BLOCKED, type Field, FREE, KIND_BITS, KIND_MASK, MINE, THEIRS, TIED } from './field.ts';

const ONE_STEP = 1 << KIND_BITS;

/**
 * Marks each free cell with whoever reaches it first when both move together, and with how far that is.
 * Returns the number of cells marked.
 */
export function divide(field: Field, mine: number, theirs: number): number {
  const { marks, stride, pending: queue } = field;
  field.clearMarks();
  marks[mine] = MINE;
  marks[theirs] = THEIRS;
  queue[0] = mine;
  queue[1] = theirs;
  let queued = 2;
  for (let taken = 0; taken < queued; taken++) {
    const cell = queue[taken]!;
    const claim = marks[cell]! + ONE_STEP;
    if (reach(marks, cell - stride, claim)) queue[queued++] = cell - stride;
    if (reach(marks, cell + 1, claim)) queue[queued++] = cell + 1;
    if (reach(marks, cell + stride, claim)) queue[queued++] = cell + stride;
    if (reach(marks, cell - 1, claim)) queue[queued++] = cell - 1;
  }
  marks[mine] = BLOCKED;
  marks[theirs] = BLOCKED;
  return queued - 2;
}

/** True if the cell is reached for the first time. One reached again at the same distance may become tied. */
function reach(marks: Int32Array, cell: number, claim: number): boolean {
  const mark = marks[cell]!;
  if (mark === FREE) {
    marks[cell] = claim;
    return true;
  }
  // True when the two differ in nothing but their owners.
  if ((mark ^ claim) <= TIED) marks[cell] = mark | claim;
  return false;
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

/** Whether the two cycles can no longer reach any cell in common. */
export function areApart(field: Field, mine: number, theirs: number): boolean {
  // Starting both floods from one cell marks all that it can reach.
  divide(field, mine, mine);
  return field.steps.every((step) => !field.isFree(theirs + step) || field.marks[theirs + step] === FREE);
}
