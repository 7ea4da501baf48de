import type { Slots } from './lattice.ts';

export const NOWHERE = -1;

// What spoils a map, weighed against 2 for each slot that a tunnel spans.
const LENGTH = 2;
const DETOUR = 0.5;
const BEND = 1.5;
const CROSSING = 9;
const OVER_A_ROOM = 7;

/**
 * Rooms, numbered from 0, standing on slots, and how tangled their tunnels would be if drawn straight.
 * Mutable, since a search tries thousands of arrangements.
 */
export class Tangle {
  readonly slotOf: Int16Array;
  readonly roomAt: Int16Array;
  private readonly x: Int16Array;
  private readonly y: Int16Array;
  private readonly cols: number;
  /** The two ends of each tunnel, side by side. */
  private readonly ends: Int16Array;

  constructor({ cols, rows }: Slots, rooms: number, tunnels: readonly (readonly [number, number])[]) {
    this.cols = cols;
    this.slotOf = new Int16Array(rooms).fill(NOWHERE);
    this.roomAt = new Int16Array(cols * rows).fill(NOWHERE);
    this.x = new Int16Array(rooms).fill(NOWHERE);
    this.y = new Int16Array(rooms);
    this.ends = Int16Array.from(tunnels.flat());
  }

  /** Moves a room to a slot. A room that stood there takes its old one. */
  move(room: number, slot: number): void {
    const left = this.slotOf[room] as number;
    const other = slot === NOWHERE ? NOWHERE : (this.roomAt[slot] as number);
    if (left !== NOWHERE) this.roomAt[left] = NOWHERE;
    if (other !== NOWHERE) this.put(other, left);
    this.put(room, slot);
  }

  /** All the cost that depends on where these two rooms stand. */
  costAround(one: number, other: number): number {
    const { ends } = this;
    let cost = 0;
    for (let at = 0; at < ends.length; at += 2) {
      const a = ends[at] as number;
      const b = ends[at + 1] as number;
      if (this.x[a] === NOWHERE || this.x[b] === NOWHERE) continue;
      if (a === one || b === one || a === other || b === other) {
        cost += this.shapeCost(a, b) + this.crossingCost(at, one, other);
      } else if (this.liesOn(one, a, b) || (other !== NOWHERE && this.liesOn(other, a, b))) {
        cost += OVER_A_ROOM;
      }
    }
    return cost;
  }

  total(): number {
    let cost = 0;
    for (let room = 0; room < this.slotOf.length; room++) cost += this.costAround(room, NOWHERE);
    return cost;
  }

  private put(room: number, slot: number): void {
    this.slotOf[room] = slot;
    this.x[room] = slot === NOWHERE ? NOWHERE : slot % this.cols;
    this.y[room] = Math.floor(slot / this.cols);
    if (slot !== NOWHERE) this.roomAt[slot] = room;
  }

  private shapeCost(a: number, b: number): number {
    const across = Math.abs((this.x[a] as number) - (this.x[b] as number));
    const down = Math.abs((this.y[a] as number) - (this.y[b] as number));
    const length = across + down;
    let cost = LENGTH * length + DETOUR * (length - 1) * (length - 1) + (across > 0 && down > 0 ? BEND : 0);
    if (across < 2 && down < 2) return cost;
    for (let room = 0; room < this.x.length; room++) if (this.liesOn(room, a, b)) cost += OVER_A_ROOM;
    return cost;
  }

  /** Two tunnels that both touch the moving rooms are met twice, so each meeting counts half. */
  private crossingCost(tunnel: number, one: number, other: number): number {
    const { ends, x } = this;
    const a = ends[tunnel] as number;
    const b = ends[tunnel + 1] as number;
    let cost = 0;
    for (let at = 0; at < ends.length; at += 2) {
      const c = ends[at] as number;
      const d = ends[at + 1] as number;
      if (this.side(a, b, c) * this.side(a, b, d) >= 0 || this.side(c, d, a) * this.side(c, d, b) >= 0)
        continue;
      if (x[c] === NOWHERE || x[d] === NOWHERE) continue;
      cost += c === one || d === one || c === other || d === other ? CROSSING / 2 : CROSSING;
    }
    return cost;
  }

  /** Positive on one side of the line from `a` to `b`, negative on the other, and 0 on it. */
  private side(a: number, b: number, room: number): number {
    const { x, y } = this;
    const ax = x[a] as number;
    const ay = y[a] as number;
    return (
      ((x[b] as number) - ax) * ((y[room] as number) - ay) -
      ((y[b] as number) - ay) * ((x[room] as number) - ax)
    );
  }

  private liesOn(room: number, a: number, b: number): boolean {
    const { x, y } = this;
    if (this.side(a, b, room) !== 0) return false;
    const atX = x[room] as number;
    const atY = y[room] as number;
    const along =
      ((x[a] as number) - atX) * ((x[b] as number) - atX) +
      ((y[a] as number) - atY) * ((y[b] as number) - atY);
    return along < 0 && atX !== NOWHERE;
  }
}
