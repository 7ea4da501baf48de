import type { Slots } from './lattice.ts';

export const NOWHERE = -1;

// What spoils a map, weighed against 1 for each point that a tunnel passes.
const BEND = 1;
const CLASH = 9;
/** A room counts as this many tunnels on its point. */
const ROOM = 2;

type Ends = readonly [number, number];

/**
 * A rough sketch of a map, for judging where rooms (numbered from 0) should stand. It has a point for each
 * slot and for each gap beside one, and gives a tunnel at most two bends. Mutable, since a search tries
 * thousands of arrangements.
 */
export class Tangle {
  readonly slotOf: Int16Array;
  readonly roomAt: Int16Array;
  cost = 0;
  /** How often a tunnel meets another, or a room. */
  clashes = 0;
  private readonly slots: Slots;
  private readonly width: number;
  private readonly height: number;
  /** How many tunnels pass each point. */
  private readonly load: Int8Array;
  private readonly ends: readonly Ends[];
  private readonly tunnelsOf: number[][];
  /** Each tunnel's two corner points. A corner that is not needed lies on an end. */
  private readonly corners: Int16Array;
  // For undoing the last move: the corners before it, and the tunnels that it drew again.
  private readonly oldCorners: Int16Array;
  private lifted: number[] = [];

  constructor(slots: Slots, rooms: number, tunnels: readonly Ends[]) {
    this.slots = slots;
    this.width = 2 * slots.cols + 1;
    this.height = 2 * slots.rows + 1;
    this.slotOf = new Int16Array(rooms).fill(NOWHERE);
    this.roomAt = new Int16Array(slots.cols * slots.rows).fill(NOWHERE);
    this.load = new Int8Array(this.width * this.height);
    this.ends = tunnels;
    this.tunnelsOf = Array.from({ length: rooms }, () => []);
    for (const [tunnel, ends] of tunnels.entries())
      for (const room of ends) this.tunnelsOf[room]?.push(tunnel);
    this.corners = new Int16Array(2 * tunnels.length).fill(NOWHERE);
    this.oldCorners = this.corners.slice();
    // With no margin, the top and bottom rows of points are as bad as rooms.
    if (!slots.hasMargin) this.load.fill(ROOM, 0, this.width).fill(ROOM, -this.width);
  }

  /** Moves a room to a slot, and redraws its tunnels. A room that stood there takes its old slot. */
  move(room: number, slot: number): void {
    const other = this.roomAt[slot] ?? NOWHERE;
    this.lifted = [...(this.tunnelsOf[room] ?? [])];
    for (const tunnel of this.tunnelsOf[other] ?? [])
      if (!this.lifted.includes(tunnel)) this.lifted.push(tunnel);
    this.oldCorners.set(this.corners);
    this.swap(room, slot);
    for (const tunnel of this.lifted) {
      this.chooseCorners(tunnel);
      this.lay(tunnel, 1);
    }
  }

  /** Takes back the last move, which took `room` from `slot`. */
  undo(room: number, slot: number): void {
    this.swap(room, slot);
    this.corners.set(this.oldCorners);
    for (const tunnel of this.lifted) this.lay(tunnel, 1);
  }

  /** Leaves the lifted tunnels off the sketch. */
  private swap(room: number, slot: number): void {
    for (const tunnel of this.lifted) this.lay(tunnel, -1);
    const left = this.slotOf[room] as number;
    const other = this.roomAt[slot] ?? NOWHERE;
    if (other === NOWHERE) {
      this.weigh(left, -ROOM);
      this.weigh(slot, ROOM);
    } else this.slotOf[other] = left;
    if (left !== NOWHERE) this.roomAt[left] = other;
    if (slot !== NOWHERE) this.roomAt[slot] = room;
    this.slotOf[room] = slot;
  }

  /** Puts a room on a slot's point, or with a negative weight takes it off. */
  private weigh(slot: number, weight: number): void {
    if (slot === NOWHERE) return;
    const point = this.pointOf(slot);
    const load = this.load[point] as number;
    const clashes = weight * Math.min(load, load + weight);
    this.clashes += clashes;
    this.cost += CLASH * clashes;
    this.load[point] = load + weight;
  }

  private pointOf(slot: number): number {
    const { cols } = this.slots;
    return (2 * Math.floor(slot / cols) + 1) * this.width + 2 * (slot % cols) + 1;
  }

  private endOf(tunnel: number, end: 0 | 1): number {
    const slot = this.slotOf[(this.ends[tunnel] as Ends)[end]] as number;
    return slot === NOWHERE ? NOWHERE : this.pointOf(slot);
  }

  /** Tries each middle stretch, upright or across, that could beat the best so far. */
  private chooseCorners(tunnel: number): void {
    const { width } = this;
    const from = this.endOf(tunnel, 0);
    const to = this.endOf(tunnel, 1);
    this.corners[2 * tunnel] = NOWHERE;
    if (from === NOWHERE || to === NOWHERE) return;
    const fromX = from % width;
    const toX = to % width;
    const fromY = (from - fromX) / width;
    const toY = (to - toX) / width;
    const length = Math.abs(fromX - toX) + Math.abs(fromY - toY) - 1;
    // One bend: across and then down, or down and then across.
    let best = this.consider(tunnel, from, from - fromX + toX, to, to, Infinity);
    best = this.consider(tunnel, from, from, to - toX + fromX, to, best);
    for (let x = 0; x < width && fromY !== toY; x++) {
      if (length + detour(fromX, toX, x) >= best) continue;
      best = this.consider(tunnel, from, from - fromX + x, to - toX + x, to, best);
    }
    for (let y = 0; y < this.height && fromX !== toX; y++) {
      if (length + detour(fromY, toY, y) >= best) continue;
      best = this.consider(tunnel, from, y * width + fromX, y * width + toX, to, best);
    }
  }

  /** Keeps these corners if they cost less than `best`, and returns the lower cost. */
  private consider(
    tunnel: number,
    from: number,
    first: number,
    second: number,
    to: number,
    best: number,
  ): number {
    const cost = this.walk(from, first, second, to, 0);
    if (cost >= best) return best;
    this.corners[2 * tunnel] = first;
    this.corners[2 * tunnel + 1] = second;
    return cost;
  }

  /** Draws a tunnel by its corners, or rubs it out. */
  private lay(tunnel: number, change: 1 | -1): void {
    const first = this.corners[2 * tunnel] as number;
    if (first === NOWHERE) return;
    const second = this.corners[2 * tunnel + 1] as number;
    this.cost += change * this.walk(this.endOf(tunnel, 0), first, second, this.endOf(tunnel, 1), change);
  }

  /** What a tunnel by these corners costs among the others. Adds `change` to the load on its way. */
  private walk(from: number, first: number, second: number, to: number, change: number): number {
    const legs = this.walkLeg(from, first, to, change) + this.walkLeg(first, second, to, change);
    return legs + this.walkLeg(second, to, to, change) - BEND;
  }

  private walkLeg(from: number, to: number, end: number, change: number): number {
    if (from === to) return 0;
    const { load, width } = this;
    const step = (to > from ? 1 : -1) * (Math.abs(to - from) < width ? 1 : width);
    let cost = BEND;
    for (let point = from + step; point !== to + step && point !== end; point += step) {
      // A tunnel being rubbed out does not clash with itself.
      const others = (load[point] as number) + Math.min(0, change);
      cost += 1 + CLASH * others;
      this.clashes += change * others;
      load[point] = (load[point] as number) + change;
    }
    return cost;
  }
}

/** What two bends at `via` add to a tunnel between `from` and `to` on the same axis. */
function detour(from: number, to: number, via: number): number {
  return 2 * BEND + Math.abs(from - via) + Math.abs(via - to) - Math.abs(from - to);
}
