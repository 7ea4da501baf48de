import type { Sight } from '../../core/game.ts';
import type { Position, Size } from '../../core/grid.ts';
import type { DiagramPicture, Stroke } from '../../core/picture.ts';
import type { Room } from './cave.ts';
import { doorIntent } from './controls.ts';
import { sheetFor } from './map/atlas.ts';
import { type Drawing, inkSheet } from './map/ink.ts';
import { capacityOf, chooseLattice } from './map/lattice.ts';
import { ASCII_PENS, UNICODE_PENS } from './map/pens.ts';
import { rolesIn, type Scene, sceneOf } from './scene.ts';
import type { CaveState, Draft } from './state.ts';

type Choice = Pick<Drawing, 'scene' | 'chosen' | 'isPlaying'>;

/** The map, over a line of doors for her room and, in a classic cave, one for the monster's. */
export function picture(state: CaveState, { draft, hint }: Sight<Draft>): DiagramPicture {
  const choice: Choice = {
    scene: sceneOf(state),
    chosen: draft ?? (hint?.[0] === undefined ? null : Number(hint[0])),
    isPlaying: state.status === 'playing',
  };
  return {
    kind: 'diagram',
    draw(pane, unicode) {
      const footer = inkFooter(state, choice, pane.width);
      const area = { width: pane.width, height: Math.max(0, pane.height - footer.height) };
      const below = shifted(footer.strokes, { row: area.height, col: 0 });
      return [...inkMap(state, choice, area, unicode), ...below].flatMap((stroke) => clipped(stroke, pane));
    },
  };
}

function inkMap(state: CaveState, choice: Choice, area: Size, unicode: boolean): Stroke[] {
  const lattice = chooseLattice(area, state.cave.size);
  if (!lattice) return [];
  const sheet = sheetFor(state, lattice);
  const strokes = inkSheet({ ...choice, sheet, pens: unicode ? UNICODE_PENS : ASCII_PENS });
  // A map that will grow or slide keeps its frame still; one that is complete sits in the middle.
  const isComplete = state.rules === 'classic' && state.cave.size <= capacityOf(lattice);
  const { corner, size } = isComplete
    ? boundsOf(strokes)
    : { corner: { row: 0, col: 0 }, size: lattice.extent };
  return shifted(strokes, {
    row: ((area.height - size.height) >> 1) - corner.row,
    col: ((area.width - size.width) >> 1) - corner.col,
  });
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

/** Lines such as `@ 2  <1> --> 4  <2> --> 5`, in columns that stay put from room to room. */
function inkFooter(state: CaveState, choice: Choice, width: number): { strokes: Stroke[]; height: number } {
  const { scene, chosen, isPlaying } = choice;
  const digits = String(state.cave.size).length;
  const marks = state.rules === 'escape' ? 2 : 0;
  const [head, door] = [digits + 3, '<1> --> '.length + digits + marks];
  const gap = head + 3 * (door + 2) <= width ? 2 : 1;
  const perLine = Math.max(1, Math.min(3, Math.floor((width - head) / (door + gap))));
  const lines = Math.ceil(3 / perLine);
  const left = Math.max(0, (width - head - perLine * (door + gap)) >> 1);

  const inkDoors = (role: string, room: Room, top: number): Stroke[] => {
    const isHers = role === 'cave.player';
    const ink = isHers ? 'hero' : 'enemy';
    const doors = scene.chart.neighbours(room).flatMap((to, index): Stroke[] => {
      const row = top + Math.floor(index / perLine);
      const col = left + head + gap + (index % perLine) * (door + gap);
      const text = `<${index + 1}> --> ${to}`;
      const onClick = isHers && isPlaying ? doorIntent(index + 1) : undefined;
      const signs = marks > 0 ? signsOf(scene, to) : [];
      return [
        { row, col, text, ink: isHers ? 'text' : 'dim', inverse: isHers && chosen === index + 1, onClick },
        ...signs.map((sign, nth) => ({ row, col: col + text.length + nth, role: sign, onClick })),
      ];
    });
    const inverse = isHers && chosen === 0;
    return [
      { row: top, col: left, role },
      { row: top, col: left + 2, text: `${room}:`, ink, bold: true, inverse },
      ...doors,
    ];
  };
  const hers = inkDoors('cave.player', state.player, 0);
  if (state.rules === 'escape') return { strokes: hers, height: lines };
  return { strokes: [...hers, ...inkDoors('cave.monster', state.monster, lines)], height: 2 * lines };
}

function signsOf(scene: Scene, room: Room): string[] {
  return room === scene.player ? [] : rolesIn(scene, room).slice(0, 2);
}
