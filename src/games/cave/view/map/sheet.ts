import type { Position } from '../../../../core/grid.ts';
import { isAcross, opposite, type Way } from '../../../../core/way.ts';
import type { Chart } from '../../chart.ts';
import type { Room } from '../../level.ts';
import type { Layout } from './arrange.ts';
import { type Gate, Ground } from './ground.ts';
import { type Joins, joinOf } from './joins.ts';
import { centreOf, type Lattice } from './lattice.ts';
import { type Route, Router, spanBetween } from './route.ts';

/** One end of a tunnel. */
export interface Mouth {
  readonly room: Room;
  /** Null in a room that she has not explored. */
  readonly door: number | null;
}

/** A mouth on the sheet: a cell of the room's outline, and the one outside it. */
export interface Doorway extends Mouth, Position {
  readonly way: Way;
  readonly outside: Position;
}

export interface Tunnel {
  /** Only one where the tunnel leads off the sheet. */
  readonly doorways: readonly Doorway[];
  /** Each cell outside the rooms. */
  readonly cells: readonly (Position & { readonly joins: Joins })[];
}

/** A map with everything in its place, waiting to be inked. */
export interface Sheet {
  readonly lattice: Lattice;
  readonly centres: ReadonlyMap<Room, Position>;
  readonly tunnels: readonly Tunnel[];
}

type Link = readonly [Mouth, Mouth];

interface Digging {
  readonly tunnels: readonly Tunnel[];
  /** For each link, in order. */
  readonly costs: readonly number[];
  readonly total: number;
}

const ATTEMPTS = 4;
/** How much dearer than a straight line a tunnel must be for another attempt to be worth it. */
const REGRET = 32;
/** The cost of a tunnel that could not be dug. */
const BLOCKED = 1000;
/** A door's number stands in the cell outside its room, so others should keep off it. */
const OVER_A_NUMBER = 40;

export function makeSheet(lattice: Lattice, layout: Layout, chart: Chart): Sheet {
  const centres = new Map([...layout].map(([room, slot]) => [room, centreOf(lattice, slot)]));
  const span = ([from, to]: Link): number => {
    const [a, b] = [centres.get(from.room), centres.get(to.room)];
    // One that leads off the sheet needs only a stub, and comes last.
    if (!a || !b) return BLOCKED / 2;
    // A loop can go wherever there is space, so it lets its neighbours choose first.
    if (a === b) return lattice.extent.width;
    return spanBetween(a, b);
  };
  let links = linksOf(chart, layout).sort((a, b) => span(a) - span(b));
  let last = dig(lattice, layout, links);
  let best = last;
  // Earlier tunnels take the best gates, so the one that suffered most tries going first.
  for (let attempt = 1; attempt < ATTEMPTS; attempt++) {
    const regrets = last.costs.map((cost, at) => cost - span(links[at] as Link));
    const worst = Math.max(...regrets);
    if (worst < REGRET) break;
    links = [...new Set([links[regrets.indexOf(worst)] as Link, ...links])];
    last = dig(lattice, layout, links);
    if (last.total < best.total) best = last;
  }
  return { lattice, centres, tunnels: best.tunnels };
}

/** Every known tunnel with an end on the map, once, that end first. */
function linksOf(chart: Chart, layout: Layout): Link[] {
  const mouths = (room: Room, to: Room): Mouth[] =>
    chart
      .neighbours(room)
      .flatMap((next, index) =>
        next === to ? [{ room, door: chart.isExplored(room) ? index + 1 : null }] : [],
      );
  const links: Link[] = [];
  for (const room of [...layout.keys()].sort((a, b) => a - b)) {
    for (const to of new Set(chart.neighbours(room))) {
      if (to < room && layout.has(to)) continue;
      const [here, there] = [mouths(room, to), mouths(to, room)];
      if (to === room) links.push([here[0] as Mouth, here[1] as Mouth]);
      else links.push(...here.map((mouth, nth): Link => [mouth, there[nth] as Mouth]));
    }
  }
  return links;
}

function dig(lattice: Lattice, layout: Layout, links: readonly Link[]): Digging {
  const ground = new Ground(lattice, layout);
  const router = new Router(ground);
  const tunnels: Tunnel[] = [];
  const costs: number[] = [];
  for (const link of links) {
    const [from, to] = link;
    const starts = ground.freeGates(from.room);
    const leavesSheet = !layout.has(to.room);
    let route: Route | null;
    if (leavesSheet) route = stub(ground, starts);
    else if (from.room === to.room) route = loop(router, starts);
    else route = router.find(starts, ground.freeGates(to.room));
    costs.push(route?.cost ?? BLOCKED);
    if (!route) continue;
    for (const [at, way] of route.ways.entries()) ground.join(route.cells[at] as number, way);
    for (const at of [1, -2]) ground.raiseToll(route.cells.at(at) ?? -1, OVER_A_NUMBER);
    tunnels.push(tunnelAlong(ground, route, leavesSheet ? [from] : link));
  }
  return { tunnels, costs, total: costs.reduce((sum, cost) => sum + cost, 0) };
}

/** Out of one side and in at the next, which cannot be taken for two tunnels. */
function loop(router: Router, gates: readonly Gate[]): Route | null {
  const from = (start: Gate): Route | null =>
    router.find(
      [start],
      gates.filter((end) => end !== start),
    );
  const routes = gates.filter(({ way }) => isAcross(way)).flatMap((start) => from(start) ?? []);
  const anyhow = (): Route | null => router.find(gates.slice(0, 1), gates.slice(1));
  return routes.sort((a, b) => a.cost - b.cost)[0] ?? anyhow();
}

/** The first stretch of a tunnel that leads off the sheet. */
function stub(ground: Ground, gates: readonly Gate[]): Route | null {
  for (const { cell, way } of gates) {
    const cells = [cell, ground.beside(cell, way)];
    if (isAcross(way)) cells.push(ground.beside(cells[1] as number, way));
    const ahead = cells.slice(1);
    if (ahead.every((next) => ground.dug[next] === 0)) return { cost: 0, cells, ways: ahead.map(() => way) };
  }
  return null;
}

function tunnelAlong(ground: Ground, { cells, ways }: Route, mouths: readonly Mouth[]): Tunnel {
  const places = cells.map((cell) => ground.positionOf(cell));
  const doorway = (mouth: Mouth, isFirst: boolean): Doorway => ({
    ...mouth,
    ...(places.at(isFirst ? 0 : -1) as Position),
    outside: places.at(isFirst ? 1 : -2) as Position,
    way: isFirst ? (ways[0] as Way) : opposite(ways.at(-1) as Way),
  });
  return {
    doorways: mouths.map((mouth, index) => doorway(mouth, index === 0)),
    cells: places.slice(1, mouths.length === 1 ? undefined : -1).map((place, at) => {
      const entered = ways[at] as Way;
      return { ...place, joins: joinOf(opposite(entered)) | joinOf(ways[at + 1] ?? entered) };
    }),
  };
}
