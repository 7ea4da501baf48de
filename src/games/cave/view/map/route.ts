import { type Gate, type Ground, type Heading, LEVEL, opposite, UPRIGHT } from './ground.ts';

/** A way through the ground, from a cell of one room's outline to a cell of another's. */
export interface Route {
  readonly cost: number;
  readonly cells: readonly number[];
  /** The heading from each cell to the next. */
  readonly headings: readonly Heading[];
}

/** By heading: a character is twice as high as wide. */
const STEP = [2, 1, 2, 1];
const TURN = 4;
const CROSSING = 36;
const UNREACHED = 0xffff;

/** Finds the cheapest routes by A*. A node of the search is a cell and the heading it was entered by. */
export class Router {
  private readonly ground: Ground;
  private readonly costs: Uint16Array;
  private readonly cameFrom: Int32Array;
  /** Nodes to visit, by their estimated total cost. */
  private queue: number[][] = [];
  private goal = { row: 0, col: 0, slack: 0 };

  constructor(ground: Ground) {
    this.ground = ground;
    this.costs = new Uint16Array(ground.isRoom.length * 4);
    this.cameFrom = new Int32Array(this.costs.length);
  }

  /** Null when other tunnels wall every way off. */
  find(starts: readonly Gate[], ends: readonly Gate[]): Route | null {
    if (ends.length === 0) return null;
    this.aimAt(ends);
    this.costs.fill(UNREACHED);
    this.queue = [];
    for (const { cell, heading, cost } of starts) this.leave(cell, heading, cost, -1, ends, 0);
    for (let estimate = 0; estimate < this.queue.length; estimate++) {
      const nodes = this.queue[estimate] ?? [];
      for (let node = nodes.pop(); node !== undefined; node = nodes.pop()) {
        if (this.ground.isRoom[node >> 2]) return this.traceBack(node);
        this.expand(node, ends, estimate);
      }
    }
    return null;
  }

  private aimAt(ends: readonly Gate[]): void {
    const places = ends.map(({ cell }) => this.ground.positionOf(cell));
    const { row, col } = places[0] ?? this.goal;
    const slack = Math.max(...places.map((end) => 2 * Math.abs(end.row - row) + Math.abs(end.col - col)));
    this.goal = { row, col, slack };
  }

  private expand(node: number, ends: readonly Gate[], least: number): void {
    const [cell, heading, cost] = [node >> 2, node & 3, this.costs[node] as number];
    this.leave(cell, heading, cost, node, ends, least);
    // Tunnels cross at right angles, and never turn where they cross.
    if (this.ground.dug[cell] !== 0) return;
    // A bend just outside a gate would be hidden by the door's number.
    const turned = cost + TURN + (this.ground.toll[cell] as number);
    this.leave(cell, (heading + 1) & 3, turned, node, ends, least);
    this.leave(cell, (heading + 3) & 3, turned, node, ends, least);
  }

  private leave(
    from: number,
    heading: Heading,
    spent: number,
    via: number,
    ends: readonly Gate[],
    least: number,
  ): void {
    const { ground, goal } = this;
    const cell = ground.beside(from, heading);
    if (cell < 0) return;
    const cost = spent + (STEP[heading] as number) + this.costOfEntering(cell, heading, ends);
    const node = cell * 4 + heading;
    if (cost >= (this.costs[node] as number)) return;
    this.costs[node] = cost;
    this.cameFrom[node] = via;
    const left =
      2 * Math.abs(Math.floor(cell / ground.width) - goal.row) + Math.abs((cell % ground.width) - goal.col);
    const estimate = Math.max(least, cost + Math.max(0, left - goal.slack));
    while (this.queue.length <= estimate) this.queue.push([]);
    this.queue[estimate]?.push(node);
  }

  private costOfEntering(cell: number, heading: Heading, ends: readonly Gate[]): number {
    const { isRoom, dug, toll } = this.ground;
    if (isRoom[cell]) {
      return ends.find((gate) => gate.cell === cell && gate.heading === opposite(heading))?.cost ?? UNREACHED;
    }
    if (dug[cell] === 0) return toll[cell] as number;
    return dug[cell] === (heading & 1 ? UPRIGHT : LEVEL) ? CROSSING + (toll[cell] as number) : UNREACHED;
  }

  private traceBack(last: number): Route {
    const nodes: number[] = [];
    for (let node = last; node >= 0; node = this.cameFrom[node] as number) nodes.unshift(node);
    const first = nodes[0] as number;
    return {
      cost: this.costs[last] as number,
      cells: [this.ground.beside(first >> 2, opposite(first & 3)), ...nodes.map((node) => node >> 2)],
      headings: nodes.map((node) => node & 3),
    };
  }
}
