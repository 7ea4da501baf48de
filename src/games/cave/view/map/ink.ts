import type { Intent } from '../../../../core/controls.ts';
import type { Position } from '../../../../core/grid.ts';
import type { Ink, Stroke } from '../../../../core/picture.ts';
import { EAST, isAcross } from '../../../../core/way.ts';
import type { Room } from '../../level.ts';
import { STAY } from '../../level.ts';
import { doorIntent } from '../../state.ts';
import { rolesIn, type Scene, type Showing } from '../scene.ts';
import { ACROSS, BOTTOM_LEFT, BOTTOM_RIGHT, TOP_LEFT, TOP_RIGHT, UPRIGHT } from './joins.ts';
import type { Pen, Pens } from './pens.ts';
import type { Doorway, Sheet, Tunnel } from './sheet.ts';

interface Drawing extends Showing {
  readonly sheet: Sheet;
  readonly pens: Pens;
}

/** Tunnels first, then the rooms over their ends, then the numbers of doors. */
export function inkSheet(drawing: Drawing): Stroke[] {
  const { centres, tunnels } = drawing.sheet;
  const lines = tunnels.flatMap((tunnel) => inkTunnel(drawing, tunnel));
  // Where two cross, the upright one is drawn last and looks like a bridge.
  const isUpright = (stroke: Stroke): number => Number('text' in stroke && '│║|#'.includes(stroke.text));
  return [
    ...lines.sort((a, b) => isUpright(a) - isUpright(b)),
    ...[...centres].flatMap(([room, centre]) => inkRoom(drawing, room, centre)),
    ...tunnels.flatMap(({ doorways }) => doorways.flatMap((doorway) => inkDoorway(drawing, doorway))),
  ];
}

function inkTunnel(
  { sheet, scene, chosen, pens, isPlaying }: Drawing,
  { doorways, cells }: Tunnel,
): Stroke[] {
  const doors = doorways.filter(({ room }) => room === scene.player).map(({ door }) => door);
  const isChosen = doors.includes(chosen) && chosen !== null;
  const { lines } = isChosen ? pens.chosen : pens.tunnel;
  const [door] = doors;
  const onClick = door && isPlaying ? doorIntent(door) : undefined;
  const lit = doors.length > 0 ? 'hero' : 'dim';
  const style = { ink: isChosen ? 'accent' : lit, bold: doors.length > 0, onClick } as const;
  const strokes = cells.map(({ row, col, joins }): Stroke => {
    return { row, col, text: doorways.length === 1 ? pens.away : (lines[joins] as string), ...style };
  });
  if (sheet.lattice.boxed) return strokes;
  // A label may be narrower than its slot, so tunnels across run on underneath it.
  const reach = sheet.lattice.room.width >> 1;
  for (const { row, col, way } of doorways.filter((doorway) => isAcross(doorway.way))) {
    const text = (lines[ACROSS] as string).repeat(reach);
    strokes.push({ row, col: way === EAST ? col - reach + 1 : col, text, ...style });
  }
  return strokes;
}

function roomInk(scene: Scene, room: Room): Ink {
  if (room === scene.monster) return 'enemy';
  if (room === scene.player) return 'hero';
  if (scene.suspects.includes(room)) return 'danger';
  if (scene.treasures.includes(room)) return 'prize';
  if (room === scene.exit) return 'good';
  return scene.chart.isExplored(room) ? 'text' : 'dim';
}

/** Walls are quieter than the number inside them, unless something is there. */
function wallInk(scene: Scene, room: Room): Ink {
  const ink = roomInk(scene, room);
  if (ink === 'dim') return 'wall';
  return ink === 'text' ? 'dim' : ink;
}

function wallPen({ scene, pens }: Drawing, room: Room): Pen {
  return room === scene.player ? pens.home : pens.wall;
}

function clickOn({ scene, isPlaying }: Drawing, room: Room): Intent | undefined {
  const door = room === scene.player ? STAY : scene.chart.neighbours(scene.player).indexOf(room) + 1;
  return isPlaying && (door !== STAY || room === scene.player) ? doorIntent(door) : undefined;
}

function inkRoom(drawing: Drawing, room: Room, centre: Position): Stroke[] {
  const strokes = drawing.sheet.lattice.boxed
    ? inkBox(drawing, room, centre)
    : inkLabel(drawing, room, centre);
  const onClick = clickOn(drawing, room);
  return onClick ? strokes.map((stroke) => ({ ...stroke, onClick })) : strokes;
}

/** `(12)`, or `[@12]`. A second thing in the room takes the place of the closing bracket. */
function inkLabel({ scene, pens }: Drawing, room: Room, { row, col: middle }: Position): Stroke[] {
  const [first, second] = rolesIn(scene, room);
  const seen = scene.chart.isExplored(room) ? '()' : pens.shadow.repeat(2);
  const [open, close] = room === scene.player ? '[]' : seen;
  const inside = `${first ? ' ' : ''}${room}`;
  const col = middle - ((inside.length + 1) >> 1);
  const ink = roomInk(scene, room);
  const strokes: Stroke[] = [{ row, col, text: `${open}${inside}${close}`, ink, bold: first !== undefined }];
  if (first) strokes.push({ row, col: col + 1, role: first });
  if (second) strokes.push({ row, col: col + inside.length + 1, role: second });
  // Again, in case a theme's glyph is two columns wide.
  if (first)
    strokes.push({ row, col: col + 2, text: String(room), ink, bold: true, inverse: room === scene.player });
  return strokes;
}

function inkBox(drawing: Drawing, room: Room, { row, col: middle }: Position): Stroke[] {
  const { scene, sheet } = drawing;
  const [first, second] = rolesIn(scene, room);
  const { lines } = wallPen(drawing, room);
  const inner = sheet.lattice.room.width - 2;
  const col = middle - (inner >> 1) - 1;
  const ink = roomInk(scene, room);
  const wall = wallInk(scene, room);
  const lid = (lines[ACROSS] as string).repeat(inner);
  const floor = scene.chart.isExplored(room) ? ' ' : drawing.pens.shadow;
  const number = String(room);
  const strokes: Stroke[] = [
    { row: row - 1, col, text: `${lines[TOP_LEFT]}${lid}${lines[TOP_RIGHT]}`, ink: wall },
    { row, col, text: `${lines[UPRIGHT]}${floor.repeat(inner)}${lines[UPRIGHT]}`, ink: wall },
    { row: row + 1, col, text: `${lines[BOTTOM_LEFT]}${lid}${lines[BOTTOM_RIGHT]}`, ink: wall },
  ];
  const start = middle - (number.length >> 1) + (first ? 1 : 0);
  if (first) strokes.push({ row, col: start - 2, role: first });
  if (second) strokes.push({ row, col: col + inner, role: second });
  return [...strokes, { row, col: start, text: number, ink, bold: first !== undefined }];
}

/** Doors are numbered where she is, and where the monster is if its rolls can be followed. */
function inkDoorway(drawing: Drawing, { room, door, row, col, outside, way }: Doorway): Stroke[] {
  const { scene, sheet, chosen, isPlaying } = drawing;
  const isHers = room === scene.player;
  const isNumbered = isHers || (room === scene.monster && scene.chart.isLit);
  const strokes: Stroke[] = [];
  if (sheet.lattice.boxed) {
    const text = wallPen(drawing, room).gates.charAt(way);
    strokes.push({ row, col, text, ink: wallInk(scene, room), onClick: clickOn(drawing, room) });
  }
  if (!isNumbered || door === null) return strokes;
  const onClick = isHers && isPlaying ? doorIntent(door) : undefined;
  const inverse = isHers && door === chosen;
  return [
    ...strokes,
    { ...outside, text: String(door), ink: isHers ? 'accent' : 'enemy', bold: true, inverse, onClick },
  ];
}
