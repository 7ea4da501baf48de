// biome-ignore-all lint/style/noNonNullAssertion: a border of walls keeps every index in range
import { BLOCKED, type Field, FREE, KIND_BITS, KIND_MASK } from './field.ts';

// What is known of each visited cell and of the part of its chamber found through it.
const PARENT = 0;
/** The earliest visited cell that this part touches. */
const LOW = 1;
const COLOUR = 2;
const SIZE = 3;
/** Cells of colour 1. */
const DARK = 4;
/** The longest ride beyond a door of colour 0, and at the next index of colour 1. */
const BEYOND = 5;
const SAFE_BEYOND = 7;
const FRONT = 8;
const DISTANCE = 9;
const RECORD = 10;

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

  /** Depth first, so every neighbour already visited is an ancestor, and the latest of them the parent. */
  private explore(head: number, owner: number, limit: number): void {
    const { marks, pending: stack } = this.field;
    const visited = owner === FREE ? KIND_MASK : owner | BLOCKED;
    this.links = this.front = this.narrows = this.spread = 0;
    marks[head] = owner;
    stack[0] = head;
    let height = 1;
    let count = 0;
    while (height > 0 && count <= limit) {
      const cell = stack[--height]!;
      if ((marks[cell]! & KIND_MASK) === owner)
        height = this.visit(cell, count++ * RECORD, owner, visited, height);
    }
    this.cells = count - 1;
  }

  /** Fills in the record at `at`, stacks the unvisited neighbours, and returns the stack's new height. */
  private visit(cell: number, at: number, owner: number, visited: number, height: number): number {
    const { marks, steps, pending: stack } = this.field;
    const { records } = this;
    let top = height;
    let parent = 0;
    let low = at;
    let links = 0;
    let front = 0;
    for (let way = 0; way < 4; way++) {
      const next = cell + steps[way]!;
      const mark = marks[next]!;
      const kind = mark & KIND_MASK;
      if (kind === owner) {
        stack[top++] = next;
      } else if (kind === visited) {
        const ancestor = mark >> KIND_BITS;
        if (ancestor < low) low = ancestor;
        if (ancestor > parent) parent = ancestor;
        links++;
      } else if (kind !== BLOCKED) {
        front++;
      }
    }
    const distance = marks[cell]! >> KIND_BITS;
    marks[cell] = (at << KIND_BITS) | visited;
    records[at + PARENT] = parent;
    records[at + LOW] = low;
    records[at + COLOUR] = records[at + DARK] = cell & 1;
    records[at + SIZE] = 1;
    records[at + BEYOND] = records[at + BEYOND + 1] = records[at + SAFE_BEYOND] = 0;
    records[at + FRONT] = front;
    records[at + DISTANCE] = distance;
    this.links += links;
    this.front += front;
    this.spread += distance;
    if (links + front + top - height === 2) this.narrows++;
    return top;
  }

  /** From the last cell visited to the first: each part joins its parent's chamber, or is one behind a door. */
  private foldChambers(): void {
    const { records } = this;
    this.contested = 0;
    for (let at = this.cells * RECORD; at > 0; at -= RECORD) {
      const parent = records[at + PARENT]!;
      if (records[at + LOW]! >= parent) {
        this.closeChamber(at, parent);
        continue;
      }
      records[parent + LOW] = Math.min(records[parent + LOW]!, records[at + LOW]!);
      records[parent + SIZE]! += records[at + SIZE]!;
      records[parent + DARK]! += records[at + DARK]!;
      records[parent + FRONT]! += records[at + FRONT]!;
      for (let field = BEYOND; field <= SAFE_BEYOND; field++) {
        records[parent + field] = Math.max(records[parent + field]!, records[at + field]!);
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
