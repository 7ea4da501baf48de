import type { Position } from '../../../../core/grid.ts';
import { EAST, NORTH, opposite, SOUTH, WAYS, type Way, WEST } from '../../../../core/way.ts';
import type { Room } from '../../level.ts';
import type { Layout } from './arrange.ts';
import { joinOf } from './joins.ts';
import { centreOf, type Lattice } from './lattice.ts';

/** A place in a room's outline where a tunnel may leave it. */
export interface Gate {
  readonly cell: number;
  readonly way: Way;
  /** Tunnels look best from the middle of a side. */
  readonly cost: number;
}

// Costs, in the router's units: a step across is 1.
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
  /** The joins of the tunnels in each cell. */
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
  beside(cell: number, way: Way): number {
    const { width } = this;
    if (way === EAST) return (cell + 1) % width === 0 ? -1 : cell + 1;
    if (way === WEST) return cell % width === 0 ? -1 : cell - 1;
    const next = way === NORTH ? cell - width : cell + width;
    return next >= 0 && next < this.isRoom.length ? next : -1;
  }

  freeGates(room: Room): Gate[] {
    const isFree = ({ cell, way }: Gate): boolean => ((this.dug[cell] as number) & joinOf(way)) === 0;
    const gates = this.gates.get(room) ?? [];
    const used = gates.filter((gate) => !isFree(gate));
    const isCrowded = (gate: Gate): boolean =>
      used.some(({ cell, way }) => way === gate.way && Math.abs(cell - gate.cell) === 1);
    return gates.filter(isFree).map((gate) => (isCrowded(gate) ? { ...gate, cost: CROWDED } : gate));
  }

  join(cell: number, way: Way): void {
    const next = this.beside(cell, way);
    this.dug[cell] = (this.dug[cell] as number) | joinOf(way);
    this.dug[next] = (this.dug[next] as number) | joinOf(opposite(way));
  }

  private build({ room: size, boxed }: Lattice, room: Room, centre: Position): void {
    const [across, down] = [Math.floor(size.width / 2), Math.floor(size.height / 2)];
    const cellAt = (row: number, col: number): number => (centre.row + row) * this.width + centre.col + col;
    for (let row = -down; row <= down; row++) {
      for (let col = -across; col <= across; col++) {
        const cell = cellAt(row, col);
        this.isRoom[cell] = 1;
        for (let way = 0; way < WAYS; way++) this.raiseToll(this.beside(cell, way), ALONG_A_WALL);
      }
    }
    const aside = boxed ? 2 : 1;
    const gates: Gate[] = [
      { cell: cellAt(0, across), way: EAST, cost: 0 },
      { cell: cellAt(0, -across), way: WEST, cost: 0 },
      ...[0, -aside, aside].flatMap((col) => [
        { cell: cellAt(-down, col), way: NORTH, cost: col === 0 ? 0 : OFF_CENTRE },
        { cell: cellAt(down, col), way: SOUTH, cost: col === 0 ? 0 : OFF_CENTRE },
      ]),
    ].filter(({ cell, way }) => this.beside(cell, way) >= 0);
    for (const { cell, way, cost } of gates) {
      if (cost === 0) this.raiseToll(this.beside(cell, way), BEFORE_A_GATE);
    }
    this.gates.set(room, gates);
  }

  raiseToll(cell: number, toll: number): void {
    if (cell >= 0) this.toll[cell] = Math.max(this.toll[cell] as number, toll);
  }
}
