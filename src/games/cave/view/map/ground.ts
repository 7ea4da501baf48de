import type { Position } from '../../../../core/grid.ts';
import type { Room } from '../../level.ts';
import type { Layout } from './arrange.ts';
import { centreOf, type Lattice } from './lattice.ts';

/** North, east, south and west are headings 0 to 3. A set of them is a bit for each. */
export type Heading = number;
export const UPRIGHT = 0b0101;
export const LEVEL = 0b1010;

export function opposite(heading: Heading): Heading {
  return heading ^ 2;
}

/** A place in a room's outline where a tunnel may leave it. */
export interface Gate {
  readonly cell: number;
  readonly heading: Heading;
  /** Tunnels look best from the middle of a side. */
  readonly cost: number;
}

const OFF_CENTRE = 5;
/** The numbers of two doors side by side would read as one. */
const CROWDED = 30;
const ALONG_A_WALL = 1;
const BEFORE_A_GATE = 4;

/** The characters of a map, as something to dig tunnels through. Cells are numbered in reading order. */
export class Ground {
  readonly width: number;
  readonly height: number;
  readonly isRoom: Uint8Array;
  /** The headings by which tunnels leave each cell. */
  readonly dug: Uint8Array;
  /** The extra cost of digging through each cell. */
  readonly toll: Uint8Array;
  private readonly gates = new Map<Room, Gate[]>();

  constructor(lattice: Lattice, layout: Layout) {
    this.width = lattice.extent.width;
    this.height = lattice.extent.height;
    this.isRoom = new Uint8Array(this.width * this.height);
    this.dug = new Uint8Array(this.isRoom.length);
    this.toll = new Uint8Array(this.isRoom.length);
    for (const [room, slot] of layout) this.build(lattice, room, centreOf(lattice, slot));
  }

  positionOf(cell: number): Position {
    return { row: Math.floor(cell / this.width), col: cell % this.width };
  }

  /** The next cell that way, or -1 off the edge. */
  beside(cell: number, heading: Heading): number {
    const { width } = this;
    if (heading === 1) return (cell + 1) % width === 0 ? -1 : cell + 1;
    if (heading === 3) return cell % width === 0 ? -1 : cell - 1;
    const next = heading === 0 ? cell - width : cell + width;
    return next >= 0 && next < this.isRoom.length ? next : -1;
  }

  freeGates(room: Room): Gate[] {
    const isFree = ({ cell, heading }: Gate): boolean => ((this.dug[cell] as number) & (1 << heading)) === 0;
    const gates = this.gates.get(room) ?? [];
    const used = gates.filter((gate) => !isFree(gate));
    const isCrowded = (gate: Gate): boolean =>
      used.some(({ cell, heading }) => heading === gate.heading && Math.abs(cell - gate.cell) === 1);
    return gates.filter(isFree).map((gate) => (isCrowded(gate) ? { ...gate, cost: CROWDED } : gate));
  }

  join(cell: number, heading: Heading): void {
    const next = this.beside(cell, heading);
    this.dug[cell] = (this.dug[cell] as number) | (1 << heading);
    this.dug[next] = (this.dug[next] as number) | (1 << opposite(heading));
  }

  private build({ room: size, boxed }: Lattice, room: Room, centre: Position): void {
    const [across, down] = [size.width >> 1, size.height >> 1];
    const cellAt = (row: number, col: number): number => (centre.row + row) * this.width + centre.col + col;
    for (let row = -down; row <= down; row++) {
      for (let col = -across; col <= across; col++) {
        const cell = cellAt(row, col);
        this.isRoom[cell] = 1;
        for (let heading = 0; heading < 4; heading++)
          this.raiseToll(this.beside(cell, heading), ALONG_A_WALL);
      }
    }
    const aside = boxed ? 2 : 1;
    const gates: Gate[] = [
      { cell: cellAt(0, across), heading: 1, cost: 0 },
      { cell: cellAt(0, -across), heading: 3, cost: 0 },
      ...[0, -aside, aside].flatMap((col) => [
        { cell: cellAt(-down, col), heading: 0, cost: col === 0 ? 0 : OFF_CENTRE },
        { cell: cellAt(down, col), heading: 2, cost: col === 0 ? 0 : OFF_CENTRE },
      ]),
    ].filter(({ cell, heading }) => this.beside(cell, heading) >= 0);
    for (const { cell, heading, cost } of gates) {
      if (cost === 0) this.raiseToll(this.beside(cell, heading), BEFORE_A_GATE);
    }
    this.gates.set(room, gates);
  }

  raiseToll(cell: number, toll: number): void {
    if (cell >= 0) this.toll[cell] = Math.max(this.toll[cell] as number, toll);
  }
}
