import { createDice, type Dice } from '../../../core/dice.ts';
import { clamp } from '../../../core/grid.ts';
import type { Room } from '../cave.ts';
import type { Chart } from '../chart.ts';
import type { Slots } from './lattice.ts';
import { NOWHERE, Tangle } from './tangle.ts';

/** The slot of each room on the map. */
export type Layout = ReadonlyMap<Room, number>;

/** How much tidier the map must get to be worth moving a room that the player has already seen there. */
const UPHEAVAL = { explored: 5, glimpsed: 2.5 };
const PULL_TO_MIDDLE = 0.15;

interface Effort {
  readonly attempts: number;
  readonly triesPerRoom: number;
  /** The worsening that is accepted at first. It falls to 0. */
  readonly heat: number;
}
const FRESH: Effort = { attempts: 3, triesPerRoom: 220, heat: 12 };
const TOUCH_UP: Effort = { attempts: 1, triesPerRoom: 40, heat: 4 };

/** Gives every room a slot. Those in `before` keep theirs unless moving them untangles enough. */
export function arrange(slots: Slots, chart: Chart, rooms: readonly Room[], before: Layout): Layout {
  const indexOf = new Map(rooms.map((room, index) => [room, index]));
  const links = rooms.map((room) =>
    [...new Set(chart.neighbours(room))].flatMap((to) => indexOf.get(to) ?? []),
  );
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

  const effort = before.size === 0 ? FRESH : TOUCH_UP;
  const dice = createDice(rooms.length);
  let best = { cost: Infinity, slotOf: new Int16Array() };
  const keepIfBest = (tangle: Tangle): void => {
    // `total` meets each tunnel from both ends.
    const cost = tangle.slotOf.reduce((sum, slot, room) => sum + placeCost(room, slot), tangle.total() / 2);
    if (cost < best.cost) best = { cost, slotOf: tangle.slotOf.slice() };
  };
  for (let attempt = 0; attempt < effort.attempts; attempt++) {
    const tangle = new Tangle(slots, rooms.length, tunnels);
    const search = { tangle, slots, links, placeCost };
    seat(search, homes);
    keepIfBest(tangle);
    shake(search, effort, dice);
    keepIfBest(tangle);
  }
  return new Map(rooms.map((room, index) => [room, best.slotOf[index] as number]));
}

interface Search {
  readonly tangle: Tangle;
  readonly slots: Slots;
  readonly links: readonly (readonly number[])[];
  placeCost(room: number, slot: number): number;
}

function fromMiddle({ cols, rows }: Slots, slot: number): number {
  return Math.abs((slot % cols) - (cols - 1) / 2) + Math.abs(Math.floor(slot / cols) - (rows - 1) / 2);
}

/** Old rooms go where they were, and each new one takes the best free slot. */
function seat({ tangle, placeCost }: Search, homes: readonly number[]): void {
  for (const [room, home] of homes.entries()) tangle.move(room, home);
  for (const [room, home] of homes.entries()) {
    if (home !== NOWHERE) continue;
    let best = { cost: Infinity, slot: NOWHERE };
    for (let slot = 0; slot < tangle.roomAt.length; slot++) {
      if (tangle.roomAt[slot] !== NOWHERE) continue;
      tangle.move(room, slot);
      const cost = tangle.costAround(room, NOWHERE) + placeCost(room, slot);
      if (cost < best.cost) best = { cost, slot };
    }
    tangle.move(room, best.slot);
  }
}

/** Threshold annealing: moves a room to beside itself or a neighbour, and undoes what is too much worse. */
function shake({ tangle, slots, links, placeCost }: Search, effort: Effort, dice: Dice): void {
  const { cols, rows } = slots;
  const tries = effort.triesPerRoom * links.length;
  for (let left = tries; left > 0; left--) {
    const room = dice.below(links.length);
    const from = tangle.slotOf[room] as number;
    const anchor = tangle.slotOf[links[room]?.[dice.below(4)] ?? room] as number;
    const row = clamp(Math.floor(anchor / cols) + dice.between(-1, 1), 0, rows - 1);
    const to = row * cols + clamp((anchor % cols) + dice.between(-1, 1), 0, cols - 1);
    if (to === from) continue;
    const other = tangle.roomAt[to] as number;
    const was = tangle.costAround(room, other) + placeCost(room, from) + placeCost(other, to);
    tangle.move(room, to);
    const now = tangle.costAround(room, other) + placeCost(room, to) + placeCost(other, from);
    if (now - was > (effort.heat * left) / tries) tangle.move(room, from);
  }
}
