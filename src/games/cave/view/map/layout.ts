import { clamp } from '../../../../core/grid.ts';
import type { Chart } from '../../chart.ts';
import { allRooms, distancesFrom, type Room } from '../../level.ts';
import { arrange, type Layout } from './arrange.ts';
import { capacityOf, ROOM_AND_NEIGHBOURS, type Slots } from './lattice.ts';

/** How far around her a large cave is always shown, room allowing. */
const ALWAYS_SHOWN = 2;
/** A part of a large cave fills less of the map than a whole cave may, so that it has space to change. */
const PART = 0.8;

/** The map after she has come to `here`, changed as little as will do. */
export function nextLayout(
  slots: Slots,
  before: Layout,
  chart: Chart,
  here: Room,
  hasNewTunnels: boolean,
): Layout {
  const capacity = capacityOf(slots);
  if (chart.isLit && chart.size <= capacity) {
    const changes = hasNewTunnels || before.size < chart.size;
    return changes ? arrange(slots, chart, inWalkingOrder(chart), before) : before;
  }
  const nearby = nearest(chart, here, capacity + 1);
  if (nearby.size <= capacity) {
    const rooms = [...nearby.keys()];
    const changes = hasNewTunnels || rooms.some((room) => !before.has(room));
    return changes ? arrange(slots, chart, rooms, only(before, rooms)) : before;
  }
  const part = [...nearby].slice(
    0,
    Math.max(Math.min(ROOM_AND_NEIGHBOURS, capacity), Math.floor(capacity * PART)),
  );
  if (part.every(([room, distance]) => distance > ALWAYS_SHOWN || before.has(room))) return before;
  const rooms = part.map(([room]) => room);
  return arrange(slots, chart, rooms, only(panned(slots, before, here), rooms));
}

/** Every room, each after one of its neighbours where it has any. */
function inWalkingOrder(chart: Chart): Room[] {
  return [...new Set(allRooms(chart).flatMap((room) => [...distancesFrom(room, chart.neighbours).keys()]))];
}

function nearest(chart: Chart, here: Room, most: number): Map<Room, number> {
  let visited = 0;
  const distances = distancesFrom(here, (room) => (visited++ < most ? chart.neighbours(room) : []));
  return new Map([...distances].slice(0, most));
}

function only(layout: Layout, rooms: readonly Room[]): Layout {
  return new Map([...layout].filter(([room]) => rooms.includes(room)));
}

/** Slides the whole map until `here` is off its edge. What slides out is dropped. */
function panned({ cols, rows }: Slots, layout: Layout, here: Room): Layout {
  const slot = layout.get(here);
  if (slot === undefined) return layout;
  const inward = (at: number, count: number): number => (count < 3 ? 0 : clamp(at, 1, count - 2) - at);
  const [right, down] = [inward(slot % cols, cols), inward(Math.floor(slot / cols), rows)];
  const moved = new Map<Room, number>();
  for (const [room, was] of layout) {
    const [col, row] = [(was % cols) + right, Math.floor(was / cols) + down];
    if (col >= 0 && col < cols && row >= 0 && row < rows) moved.set(room, row * cols + col);
  }
  return moved;
}
