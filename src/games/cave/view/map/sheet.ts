import type { Position } from '../../../../core/grid.ts';
import type { Chart } from '../../chart.ts';
import type { Room } from '../../level.ts';
import type { Layout } from './arrange.ts';
import { type Gate, Ground, type Heading, opposite } from './ground.ts';
import { centreOf, type Lattice } from './lattice.ts';
import { type Route, Router } from './route.ts';

/** One end of a tunnel. */
export interface Mouth {
  readonly room: Room;
  /** Null in a room that she has not explored. */
  readonly door: number | null;
}

/** A mouth on the sheet: a cell of the room's outline, and the one outside it. */
export interface Doorway extends Mouth, Position {
  readonly heading: Heading;
  readonly outside: Position;
}

export interface Tunnel {
  /** Only one where the tunnel leads off the sheet. */
  readonly doorways: readonly Doorway[];
  /** Each cell outside the rooms, with the set of headings by which the tunnel leaves it. */
  readonly cells: readonly (Position & { readonly joins: number })[];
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
const BLOCKED = 1000;
/** A door's number stands in the cell outside its room, so others should keep off it. */
const OVER_A_NUMBER = 40;

export function makeSheet(lattice: Lattice, layout: Layout, chart: Chart): Sheet {
  const centres = new Map([...layout].map(([room, slot]) => [room, centreOf(lattice, slot)]));
  const span = ([from, to]: Link): number => {
    const [a, b] = [centres.get(from.room), centres.get(to.room)];
    if (!a || !b) return BLOCKED / 2;
    // A loop can go wherever there is space, so it lets its neighbours choose first.
    if (a === b) return lattice.extent.width;
    return 2 * Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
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
    for (const [at, heading] of route.headings.entries()) ground.join(route.cells[at] as number, heading);
    for (const at of [1, -2]) ground.raiseToll(route.cells.at(at) ?? -1, OVER_A_NUMBER);
    tunnels.push(tunnelAlong(ground, route, leavesSheet ? [from] : link));
  }
  return { tunnels, costs, total: costs.reduce((sum, cost) => sum + cost, 0) };
}

/** Out of one side and in at the next, which cannot be taken for two tunnels. */
function loop(router: Router, gates: readonly Gate[]): Route | null {
  const routes = gates
    .filter(({ heading }) => heading % 2 === 1)
    .flatMap(
      (start) =>
        router.find(
          [start],
          gates.filter((end) => end !== start),
        ) ?? [],
    );
  const anyhow = (): Route | null => router.find(gates.slice(0, 1), gates.slice(1));
  return routes.sort((a, b) => a.cost - b.cost)[0] ?? anyhow();
}

/** The first stretch of a tunnel that leads off the sheet. */
function stub(ground: Ground, gates: readonly Gate[]): Route | null {
  for (const { cell, heading } of gates) {
    const cells = [cell, ground.beside(cell, heading)];
    if (heading % 2 === 1) cells.push(ground.beside(cells[1] as number, heading));
    const ahead = cells.slice(1);
    if (ahead.every((next) => ground.dug[next] === 0))
      return { cost: 0, cells, headings: ahead.map(() => heading) };
  }
  return null;
}

function tunnelAlong(ground: Ground, { cells, headings }: Route, mouths: readonly Mouth[]): Tunnel {
  const places = cells.map((cell) => ground.positionOf(cell));
  const doorway = (mouth: Mouth, isFirst: boolean): Doorway => ({
    ...mouth,
    ...(places.at(isFirst ? 0 : -1) as Position),
    outside: places.at(isFirst ? 1 : -2) as Position,
    heading: isFirst ? (headings[0] as Heading) : opposite(headings.at(-1) as Heading),
  });
  return {
    doorways: mouths.map((mouth, index) => doorway(mouth, index === 0)),
    cells: places.slice(1, mouths.length === 1 ? undefined : -1).map((place, at) => {
      const entered = headings[at] as Heading;
      return { ...place, joins: (1 << opposite(entered)) | (1 << (headings[at + 1] ?? entered)) };
    }),
  };
}
