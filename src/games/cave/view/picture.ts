import type { Sight } from '../../../core/game.ts';
import type { Position, Size } from '../../../core/grid.ts';
import type { DiagramPicture, Stroke } from '../../../core/picture.ts';
import type { CaveState, Draft } from '../state.ts';
import { doorLinesHeight, inkDoorLines } from './door-lines.ts';
import { sheetFor } from './map/atlas.ts';
import { inkSheet } from './map/ink.ts';
import { capacityOf, chooseLattice } from './map/lattice.ts';
import { ASCII_PENS, UNICODE_PENS } from './map/pens.ts';
import type { Doorway } from './map/sheet.ts';
import { type Showing, sceneOf } from './scene.ts';

interface InkedMap {
  readonly strokes: readonly Stroke[];
  /** The first row below its frame. */
  readonly bottom: number;
}

/** The map, over a line of doors for her room and, in a classic cave, one for the monster's. */
export function picture(state: CaveState, { draft, hint }: Sight<Draft>): DiagramPicture {
  const showing: Showing = {
    scene: sceneOf(state),
    chosen: draft ?? (hint?.[0] === undefined ? null : Number(hint[0])),
    isPlaying: state.status === 'playing',
  };
  return {
    kind: 'diagram',
    draw(pane, unicode) {
      const area = mapArea(state, pane);
      const map = inkMap(state, showing, area, unicode);
      // In a tall pane the lines stay by the map, a row below it.
      const row = Math.min(area.height, map.bottom + 1);
      const lines = shifted(inkDoorLines(state, showing, pane.width), { row, col: 0 });
      return [...map.strokes, ...lines].flatMap((stroke) => clipped(stroke, pane));
    },
  };
}

/** Her doors, where a pane of this size draws them. */
export function doorwaysIn(state: CaveState, pane: Size): Doorway[] {
  const lattice = chooseLattice(mapArea(state, pane), state.cave.size);
  const tunnels = lattice ? sheetFor(state, lattice).tunnels : [];
  return tunnels.flatMap(({ doorways }) => doorways.filter(({ room }) => room === state.player));
}

function mapArea(state: CaveState, { width, height }: Size): Size {
  return { width, height: Math.max(0, height - doorLinesHeight(state, width)) };
}

function inkMap(state: CaveState, showing: Showing, area: Size, unicode: boolean): InkedMap {
  const lattice = chooseLattice(area, state.cave.size);
  if (!lattice) return { strokes: [], bottom: area.height };
  const sheet = sheetFor(state, lattice);
  const strokes = inkSheet({ ...showing, sheet, pens: unicode ? UNICODE_PENS : ASCII_PENS });
  // A map that will grow or slide keeps its frame still, so that rooms stay where she saw them. Leaving room
  // just where it will grow would give the cave away. One that is complete sits in the middle.
  const isLit = state.rules === 'classic' || state.status !== 'playing';
  const isComplete = isLit && state.cave.size <= capacityOf(lattice);
  const { corner, size } = isComplete
    ? boundsOf(strokes)
    : { corner: { row: 0, col: 0 }, size: lattice.extent };
  const top = Math.floor((area.height - size.height) / 2);
  const left = Math.floor((area.width - size.width) / 2);
  return {
    strokes: shifted(strokes, { row: top - corner.row, col: left - corner.col }),
    bottom: top + size.height,
  };
}

function widthOf(stroke: Stroke): number {
  return 'text' in stroke ? stroke.text.length : 1;
}

function boundsOf(strokes: readonly Stroke[]): { corner: Position; size: Size } {
  const row = Math.min(...strokes.map((stroke) => stroke.row));
  const col = Math.min(...strokes.map((stroke) => stroke.col));
  const bottom = Math.max(...strokes.map((stroke) => stroke.row + 1));
  const right = Math.max(...strokes.map((stroke) => stroke.col + widthOf(stroke)));
  return { corner: { row, col }, size: { width: right - col, height: bottom - row } };
}

function shifted(strokes: readonly Stroke[], by: Position): Stroke[] {
  return strokes.map((stroke) => ({ ...stroke, row: stroke.row + by.row, col: stroke.col + by.col }));
}

function clipped(stroke: Stroke, pane: Size): Stroke[] {
  if (stroke.row >= pane.height || stroke.col >= pane.width) return [];
  const fits = stroke.col + widthOf(stroke) <= pane.width;
  return fits || !('text' in stroke)
    ? [stroke]
    : [{ ...stroke, text: stroke.text.slice(0, pane.width - stroke.col) }];
}
