import { createDice, type Dice } from '../../../../core/dice.ts';
import { clamp } from '../../../../core/grid.ts';
import type { Chart } from '../../chart.ts';
import type { Room } from '../../level.ts';
import { MOST_DOORS } from '../../level.ts';
import type { Slots } from './lattice.ts';
import { NOWHERE, Tangle } from './tangle.ts';

/** The slot of each room on the map. */
export type Layout = ReadonlyMap<Room, number>;

/** How much tidier the map must get to be worth moving a room that the player has already seen there. */
const UPHEAVAL = { explored: 6, glimpsed: 1.5 };
/** So few rooms are placed well enough one by one, from the middle out. */
const FEW = 4;
const PULL_TO_MIDDLE = 0.15;

interface Effort {
  readonly triesPerRoom: number;
  /** The worsening that is accepted at first. It falls to 0. */
  readonly heat: number;
}

// Each effort is made only if those before it left the map untidy.
const FRESH: readonly Effort[] = [
  { triesPerRoom: 250, heat: 20 },
  { triesPerRoom: 300, heat: 34 },
  { triesPerRoom: 300, heat: 34 },
  { triesPerRoom: 300, heat: 34 },
];
/** A first map is tidy at this cost a tunnel; the shortest costs 1. A later one need only have no crossing. */
const TIDY = 1.7;
const TOUCH_UP: readonly Effort[] = [
  { triesPerRoom: 12, heat: 0 },
  { triesPerRoom: 120, heat: 14 },
];

/** Gives every room a slot. Those in `before` keep theirs unless moving them untangles enough. */
export function arrange(slots: Slots, chart: Chart, rooms: readonly Room[], before: Layout): Layout {
  // From here on a room is its index in `rooms`.
  const indexOf = new Map(rooms.map((room, index) => [room, index]));
  const links = rooms.map((room) => chart.neighbours(room).flatMap((to) => indexOf.get(to) ?? []));
  const tunnels = links.flatMap((ends, from) =>
    ends.filter((to) => to > from).map((to) => [from, to] as const),
  );
  const homes = rooms.map((room) => before.get(room) ?? NOWHERE);
  const upheavals = rooms.map((room) => (chart.isExplored(room) ? UPHEAVAL.explored : UPHEAVAL.glimpsed));
  const placeCost = (room: number, slot: number): number => {
    if (room === NOWHERE) return 0;
    const moved = homes[room] !== NOWHERE && homes[room] !== slot;
    return PULL_TO_MIDDLE * fromMiddle(slots, slot) + (moved ? (upheavals[room] as number) : 0);
  };

  const tangle = new Tangle(slots, rooms.length, tunnels);
  const search = { tangle, slots, links, homes, placeCost };
  const dice = createDice(rooms.length);
  seat(search);
  let best = { cost: Infinity, slotOf: tangle.slotOf };
  const isFresh = before.size === 0 && rooms.length > FEW;
  for (const effort of isFresh ? FRESH : TOUCH_UP) {
    shake(search, effort, dice);
    const cost = tangle.slotOf.reduce((sum, slot, room) => sum + placeCost(room, slot), tangle.cost);
    if (cost < best.cost) best = { cost, slotOf: tangle.slotOf.slice() };
    if (isFresh ? tangle.cost <= TIDY * tunnels.length : tangle.clashes === 0) break;
  }
  return new Map(rooms.map((room, index) => [room, best.slotOf[index] as number]));
}

interface Search {
  readonly tangle: Tangle;
  readonly slots: Slots;
  /** The neighbours of each room that are on the map. */
  readonly links: readonly (readonly number[])[];
  /** Where each room stood before. */
  readonly homes: readonly number[];
  placeCost(room: number, slot: number): number;
}

function fromMiddle({ cols, rows }: Slots, slot: number): number {
  return Math.abs((slot % cols) - (cols - 1) / 2) + Math.abs(Math.floor(slot / cols) - (rows - 1) / 2);
}

/** Old rooms go where they were, and each new one takes the best free slot. */
function seat({ tangle, homes, placeCost }: Search): void {
  for (const [room, home] of homes.entries()) if (home !== NOWHERE) tangle.move(room, home);
  for (const [room, home] of homes.entries()) {
    if (home !== NOWHERE) continue;
    let best = { cost: Infinity, slot: NOWHERE };
    for (let slot = 0; slot < tangle.roomAt.length; slot++) {
      if (tangle.roomAt[slot] !== NOWHERE) continue;
      tangle.move(room, slot);
      const cost = tangle.cost + placeCost(room, slot);
      if (cost < best.cost) best = { cost, slot };
    }
    tangle.move(room, best.slot);
  }
}

/** Threshold annealing: moves rooms about, and undoes each move that is too much for the worse. */
function shake(search: Search, effort: Effort, dice: Dice): void {
  const { tangle, links, placeCost } = search;
  const tries = effort.triesPerRoom * links.length;
  for (let left = tries; left > 0; left--) {
    const room = dice.below(links.length);
    const from = tangle.slotOf[room] as number;
    const to = slotToTry(search, room, dice);
    if (to === from) continue;
    const other = tangle.roomAt[to] as number;
    const was = tangle.cost + placeCost(room, from) + placeCost(other, to);
    tangle.move(room, to);
    const now = tangle.cost + placeCost(room, to) + placeCost(other, from);
    if (now - was > effort.heat * (left / tries) * (left / tries)) tangle.undo(room, from);
  }
}

/** Beside one of the room's neighbours, beside where it is, or back where it stood. */
function slotToTry(
  { tangle, slots: { cols, rows }, links, homes }: Search,
  room: number,
  dice: Dice,
): number {
  // One side for each door, one for the room itself, and the last for its home.
  const choice = dice.below(MOST_DOORS + 2);
  const home = homes[room] as number;
  if (choice === MOST_DOORS + 1 && home !== NOWHERE) return home;
  const anchor = tangle.slotOf[links[room]?.[choice] ?? room] as number;
  const row = clamp(Math.floor(anchor / cols) + dice.between(-1, 1), 0, rows - 1);
  return row * cols + clamp((anchor % cols) + dice.between(-1, 1), 0, cols - 1);
}
