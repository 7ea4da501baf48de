import { type Chart, chartOf, fullChart } from '../../chart.ts';
import type { Cave } from '../../level.ts';
import type { CaveState, Stop } from '../../state.ts';
import type { Layout } from './arrange.ts';
import { capacityOf, type Lattice } from './lattice.ts';
import { nextLayout } from './layout.ts';
import { makeSheet, type Sheet } from './sheet.ts';

/** Discoveries older than these, and than the trail, no longer shape the map. */
const DISCOVERIES_KEPT = 40;
const PAGES_KEPT = 128;
/** Sheets are far larger than pages. A few serve a player and watchers with other windows. */
const SHEETS_KEPT = 4;

/**
 * A map grows stop by stop, so that rooms stay where they were. That makes it a function of the state alone,
 * and these pages only spare going over the old stops again.
 */
const atlases = new WeakMap<Cave, { pages: Map<string, Page>; sheets: Map<Page, Sheet> }>();

/** The map as it stood after one stop. Its key lists every stop up to that one. */
interface Page {
  readonly layout: Layout;
  /** How many doors of its rooms were known when it was laid out. */
  readonly doors: number;
}

export function sheetFor(state: CaveState, lattice: Lattice): Sheet {
  const atlas = atlases.get(state.cave) ?? { pages: new Map<string, Page>(), sheets: new Map<Page, Sheet>() };
  atlases.set(state.cave, atlas);
  const { pages, sheets } = atlas;
  const { forgotten, stops } = stopsOf(state, lattice);
  const keys: string[] = [];
  const root = `${JSON.stringify(lattice)} ${forgotten}`;
  for (const { room, explored } of stops) keys.push(`${keys.at(-1) ?? root};${room} ${explored}`);

  const known = keys.findLastIndex((key) => pages.has(key));
  let page: Page = pages.get(keys[known] ?? '') ?? { layout: new Map(), doors: 0 };
  for (let at = known + 1; at < stops.length; at++) {
    const stop = stops[at] as Stop;
    const chart = chartAt(state, stop);
    const hasNewTunnels = doorsKnown(page.layout, chart) !== page.doors;
    const layout = nextLayout(lattice, page.layout, chart, stop.room, hasNewTunnels);
    const isSame = layout === page.layout && stop.explored === stops[at - 1]?.explored;
    if (!isSame) page = { layout, doors: doorsKnown(layout, chart) };
    remember(pages, keys[at] as string, page, PAGES_KEPT);
  }
  const sheet = sheets.get(page) ?? makeSheet(lattice, page.layout, chartAt(state, stops.at(-1) as Stop));
  remember(sheets, page, sheet, SHEETS_KEPT);
  return sheet;
}

function remember<Key, Value>(memory: Map<Key, Value>, key: Key, value: Value, most: number): void {
  memory.set(key, value);
  if (memory.size > most) memory.delete(memory.keys().next().value as Key);
}

function doorsKnown(layout: Layout, chart: Chart): number {
  return [...layout.keys()].reduce((sum, room) => sum + chart.neighbours(room).length, 0);
}

/** A stop that has explored without end shows the whole cave. */
function chartAt(state: CaveState, { explored }: Stop): Chart {
  return explored === Infinity ? fullChart(state.cave) : chartOf(state, explored);
}

/** The stops that shape the map, and a name for what she had explored before the first of them. */
function stopsOf(state: CaveState, lattice: Lattice): { forgotten: string; stops: readonly Stop[] } {
  if (state.rules === 'classic') {
    const fits = state.cave.size <= capacityOf(lattice);
    return { forgotten: '', stops: fits ? [{ room: 1, explored: Infinity }] : state.trail };
  }
  const { order } = chartOf(state, state.trail[0]?.explored);
  const first = Math.max(0, order.length - DISCOVERIES_KEPT);
  const discoveries = order.slice(first).map((room, at) => ({ room, explored: first + at + 1 }));
  const revealed = state.status === 'playing' ? [] : [{ room: state.player, explored: Infinity }];
  return { forgotten: order.slice(0, first).join(), stops: [...discoveries, ...state.trail, ...revealed] };
}
