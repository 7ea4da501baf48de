// biome-ignore-all lint/style/noNonNullAssertion: a border of walls keeps every index in range
import { WAYS } from '../../../core/way.ts';
import { BLOCKED, type Field, FREE, KIND_BITS, KIND_MASK } from './field.ts';

// The words of a record: what is known of a visited cell, and of the part of its chamber found through it.
// Records stand in the order of visiting, and refer to each other by where they start.
const PARENT = 0;
/** The earliest visited cell that this part touches. */
const LOW = 1;
const COLOUR = 2;
const SIZE = 3;
/** Cells of colour 1. */
const DARK = 4;
/** The longest ride beyond a door of colour 0, and at the next index of colour 1. */
const BEYOND = 5;
/** The same through chambers away from the front. */
const SAFE_BEYOND = 7;
const FRONT = 8;
/** From the cycle. */
const DISTANCE = 9;
const RECORD = 10;

/** A visited cell's mark holds its survey in the bits from here up, and its record below them. */
const SURVEY_SHIFT = 27;

const NO_LIMIT = 1 << 20;

/**
 * Measures one cycle's space. Cut cells, the doors, part it into chambers. A cycle that leaves a chamber
 * cannot come back, so only one chain of chambers counts; and each step changes colour on a chessboard, so
 * a chamber's surplus of one colour is lost. The fields hold the results of the last survey.
 */
export class Chambers {
  /** No ride through this space is longer. */
  fill = 0;
  cells = 0;
  /** Pairs of neighbouring cells: open ground has more of them than corridors have. */
  links = 0;
  /** Sides of cells that face space which is not this cycle's. */
  front = 0;
  /** Like `fill`, counting only chambers away from the front. */
  safe = 0;
  /** The most space to be had by riding straight to a chamber at the front. */
  contested = 0;
  /** Cells with only one way in and one way out. */
  narrows = 0;
  /** The sum of the cells' distances, if the marks hold them. */
  spread = 0;

  private readonly field: Field;
  private readonly records: Int32Array;

  constructor(field: Field) {
    this.field = field;
    this.records = new Int32Array(field.cells.length * RECORD);
  }

  /** The longest that a ride from `head` could be with the field to itself; `limit` if it has that many cells. */
  longestRide(head: number, limit = NO_LIMIT): number {
    this.field.clearMarks();
    this.survey(head, FREE, limit);
    return this.cells >= limit ? limit : this.fill;
  }

  /** Surveys the cells marked as `owner` that can be reached from `head`, and uses up their marks. */
  survey(head: number, owner: number, limit = NO_LIMIT): void {
    this.explore(head, owner, limit);
    this.field.marks[head] = BLOCKED;
    this.foldChambers();
  }

  /**
   * Depth first, so every neighbour already visited is an ancestor, and the latest of them the parent. Most of
   * a search's time is spent here, so the four neighbours are handled by arithmetic, with no loop or branch.
   */
  private explore(head: number, owner: number, limit: number): void {
    const { marks, stride, pending: stack } = this.field;
    const { records } = this;
    // The kind that a cell takes when visited: one that no flood gives.
    const visited = owner === FREE ? KIND_MASK : owner | BLOCKED;
    // Lifts the marks of visited cells above all others, those of an earlier survey too.
    const lift = ((owner + 1) << SURVEY_SHIFT) | visited;
    let links = 0;
    let front = 0;
    let narrows = 0;
    let spread = 0;
    let height = 1;
    let at = 0;
    marks[head] = owner;
    stack[0] = head;
    while (height > 0 && at <= limit * RECORD) {
      const cell = stack[--height]!;
      const mark = marks[cell]!;
      if ((mark & KIND_MASK) !== owner) continue;
      marks[cell] = lift + (at << KIND_BITS);
      const north = marks[cell - stride]!;
      const east = marks[cell + 1]!;
      const south = marks[cell + stride]!;
      const west = marks[cell - 1]!;

      // Each neighbour is written on top of the stack, and kept there only if it is still to be visited.
      let kinds = tally(north);
      stack[height] = cell - stride;
      stack[height + countOf(kinds, owner)] = cell + stride;
      kinds += tally(south);
      stack[height + countOf(kinds, owner)] = cell + 1;
      kinds += tally(east);
      stack[height + countOf(kinds, owner)] = cell - 1;
      kinds += tally(west);
      height += countOf(kinds, owner);

      const open = WAYS - countOf(kinds, BLOCKED);
      const foreign = open - countOf(kinds, owner) - countOf(kinds, visited);
      links += countOf(kinds, visited);
      front += foreign;
      // One if `open` is 2.
      narrows += ((1 << open) >> 2) & 1;
      spread += mark >> KIND_BITS;

      const earliest = lesser(
        lesser(above(north, lift), above(east, lift)),
        lesser(above(south, lift), above(west, lift)),
      );
      // The latest neighbour visited is the parent.
      records[at + PARENT] = (greater(greater(north, east), greater(south, west)) - lift) >> KIND_BITS;
      records[at + LOW] = earliest >> KIND_BITS;
      records[at + COLOUR] = records[at + DARK] = cell & 1;
      records[at + SIZE] = 1;
      records[at + BEYOND] = records[at + BEYOND + 1] = records[at + SAFE_BEYOND] = 0;
      records[at + FRONT] = foreign;
      records[at + DISTANCE] = mark >> KIND_BITS;
      at += RECORD;
    }
    this.cells = at / RECORD - 1;
    this.links = links;
    this.front = front;
    this.narrows = narrows;
    this.spread = spread;
  }

  /** From the last cell visited to the first: each part joins its parent's chamber, or is one behind a door. */
  private foldChambers(): void {
    const { records } = this;
    this.contested = 0;
    for (let at = this.cells * RECORD; at > 0; at -= RECORD) {
      const parent = records[at + PARENT]!;
      // A part that touches nothing earlier than its parent has the parent as its only door.
      if (records[at + LOW]! >= parent) {
        this.closeChamber(at, parent);
        continue;
      }
      records[parent + LOW] = lesser(records[parent + LOW]!, records[at + LOW]!);
      records[parent + SIZE]! += records[at + SIZE]!;
      records[parent + DARK]! += records[at + DARK]!;
      records[parent + FRONT]! += records[at + FRONT]!;
      if ((records[at + BEYOND]! | records[at + BEYOND + 1]!) === 0) continue;
      for (let word = BEYOND; word <= SAFE_BEYOND; word++) {
        records[parent + word] = Math.max(records[parent + word]!, records[at + word]!);
      }
    }
    this.fill = records[BEYOND + records[COLOUR]!]!;
    this.safe = records[SAFE_BEYOND]!;
  }

  private closeChamber(at: number, door: number): void {
    const { records } = this;
    const doorColour = records[door + COLOUR]!;
    const size = records[at + SIZE]!;
    // A ride from the door takes an unlike cell, then a like one, and so on.
    const like = doorColour === 1 ? records[at + DARK]! : size - records[at + DARK]!;
    const unlike = size - like;
    const endingLike = 2 * Math.min(like, unlike);
    const endingUnlike = 2 * Math.min(like, unlike - 1) + 1;
    const ride = Math.max(
      endingLike + records[at + BEYOND + doorColour]!,
      endingUnlike + records[at + BEYOND + 1 - doorColour]!,
    );
    records[door + BEYOND + doorColour] = Math.max(records[door + BEYOND + doorColour]!, ride);

    const own = Math.max(endingLike, endingUnlike);
    const atFront = records[at + FRONT]! > 0;
    const safe = records[at + SAFE_BEYOND]! + (atFront ? 0 : own);
    records[door + SAFE_BEYOND] = Math.max(records[door + SAFE_BEYOND]!, safe);
    if (atFront) this.contested = Math.max(this.contested, records[door + DISTANCE]! + own);
  }
}

/** A count of one for the mark's kind, among eight counts of four bits each. */
function tally(mark: number): number {
  return 1 << ((mark & KIND_MASK) << 2);
}

function countOf(tallies: number, kind: number): number {
  return (tallies >> (kind << 2)) & 7;
}

/** How far a mark is above `lift`. One that is below wraps round to a great height. */
function above(mark: number, lift: number): number {
  return (mark - lift) & 0x3fffffff;
}

// Math.min and Math.max compile to branches, which the processor guesses badly here.
function lesser(a: number, b: number): number {
  return (b + ((a - b) & ((a - b) >> 31))) | 0;
}

function greater(a: number, b: number): number {
  return (a - ((a - b) & ((a - b) >> 31))) | 0;
}
