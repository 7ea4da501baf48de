import type { Position } from '../../../../core/grid.ts';
import { isAcross, LEFT, opposite, RIGHT, turn, WAYS, type Way } from '../../../../core/way.ts';
import type { Gate, Ground } from './ground.ts';
import { ACROSS, UPRIGHT } from './joins.ts';

/** A way through the ground, from a cell of one room's outline to a cell of another's. */
export interface Route {
  readonly cost: number;
  readonly cells: readonly number[];
  /** The way from each cell to the next. */
  readonly ways: readonly Way[];
}

/** By way: a character is twice as high as wide. */
const STEP = [2, 1, 2, 1];
const TURN = 4;
const CROSSING = 36;
const UNREACHED = 0xffff;

/** A node of the search: a cell and the way it was entered by, in one number. */
type Node = number;
const NO_NODE = -1;

function cellOf(node: Node): number {
  return Math.floor(node / WAYS);
}

function wayOf(node: Node): Way {
  return node % WAYS;
}

/** What a straight run across and one down cost, between two places. */
export function spanBetween(a: Position, b: Position): number {
  return 2 * Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}

/** Finds the cheapest routes by A*. */
export class Router {
  private readonly ground: Ground;
  private readonly costs: Uint16Array;
  private readonly cameFrom: Int32Array;
  /** Nodes to visit, by their estimated total cost. */
  private queue: Node[][] = [];
  /** No node is queued below the estimate being visited. */
  private estimate = 0;
  private ends: readonly Gate[] = [];
  /** One of the ends, and how much nearer another may be. */
  private goal = { row: 0, col: 0, slack: 0 };

  constructor(ground: Ground) {
    this.ground = ground;
    this.costs = new Uint16Array(ground.isRoom.length * WAYS);
    this.cameFrom = new Int32Array(this.costs.length);
  }

  /** Null when other tunnels wall every way off. */
  find(starts: readonly Gate[], ends: readonly Gate[]): Route | null {
    if (ends.length === 0) return null;
    this.aimAt(ends);
    this.costs.fill(UNREACHED);
    this.queue = [];
    this.estimate = 0;
    for (const { cell, way, cost } of starts) this.leave(cell, way, cost, NO_NODE);
    for (; this.estimate < this.queue.length; this.estimate++) {
      const nodes = this.queue[this.estimate] ?? [];
      for (let node = nodes.pop(); node !== undefined; node = nodes.pop()) {
        if (this.ground.isRoom[cellOf(node)]) return this.traceBack(node);
        this.expand(node);
      }
    }
    return null;
  }

  private aimAt(ends: readonly Gate[]): void {
    const places = ends.map(({ cell }) => this.ground.positionOf(cell));
    const { row, col } = places[0] ?? this.goal;
    const slack = Math.max(...places.map((end) => spanBetween(end, { row, col })));
    this.ends = ends;
    this.goal = { row, col, slack };
  }

  private expand(node: Node): void {
    const [cell, way, cost] = [cellOf(node), wayOf(node), this.costs[node] as number];
    this.leave(cell, way, cost, node);
    // Tunnels cross at right angles, and never turn where they cross.
    if (this.ground.dug[cell] !== 0) return;
    // A bend just outside a gate would be hidden by the door's number.
    const turned = cost + TURN + (this.ground.toll[cell] as number);
    this.leave(cell, turn(way, RIGHT), turned, node);
    this.leave(cell, turn(way, LEFT), turned, node);
  }

  private leave(from: number, way: Way, spent: number, via: Node): void {
    const { ground, goal } = this;
    const cell = ground.beside(from, way);
    if (cell < 0) return;
    const cost = spent + (STEP[way] as number) + this.costOfEntering(cell, way);
    const node = cell * WAYS + way;
    if (cost >= (this.costs[node] as number)) return;
    this.costs[node] = cost;
    this.cameFrom[node] = via;
    const left = spanBetween(ground.positionOf(cell), goal);
    const estimate = Math.max(this.estimate, cost + Math.max(0, left - goal.slack));
    while (this.queue.length <= estimate) this.queue.push([]);
    this.queue[estimate]?.push(node);
  }

  private costOfEntering(cell: number, way: Way): number {
    const { isRoom, dug, toll } = this.ground;
    if (isRoom[cell]) {
      return this.ends.find((gate) => gate.cell === cell && gate.way === opposite(way))?.cost ?? UNREACHED;
    }
    if (dug[cell] === 0) return toll[cell] as number;
    return dug[cell] === (isAcross(way) ? UPRIGHT : ACROSS) ? CROSSING + (toll[cell] as number) : UNREACHED;
  }

  private traceBack(last: Node): Route {
    const nodes: number[] = [];
    for (let node = last; node !== NO_NODE; node = this.cameFrom[node] as number) nodes.unshift(node);
    const first = nodes[0] as number;
    return {
      cost: this.costs[last] as number,
      cells: [this.ground.beside(cellOf(first), opposite(wayOf(first))), ...nodes.map(cellOf)],
      ways: nodes.map(wayOf),
    };
  }
}
