import { clamp, type Position, type Size } from '../../../../core/grid.ts';
import { MOST_DOORS } from '../../level.ts';

/** The places where rooms may stand: `cols` by `rows` slots, numbered in reading order. */
export interface Slots {
  readonly cols: number;
  readonly rows: number;
  /** Whether a tunnel can pass above the first row and below the last. */
  readonly hasMargin: boolean;
}

type Count = Pick<Slots, 'cols' | 'rows'>;

/** Slots spread over an area of characters. */
export interface Lattice extends Slots {
  /** A room is a box three rows high where there is space, and otherwise a label on one row. */
  readonly boxed: boolean;
  readonly room: Size;
  readonly pitch: Size;
  /** The slots and a margin for tunnels. */
  readonly extent: Size;
}

/** More would take long to lay out, and be no easier to read. */
const MOST_ROOMS = 40;
/** Boxes are worth it only where this many fit, or the whole cave. */
const FEWEST_BOXES = 24;
export const ROOM_AND_NEIGHBOURS = 1 + MOST_DOORS;
/** The share of slots that rooms may fill. Tunnels need the rest to get round. */
const FULLEST = 0.74;
/** An emptier map than this is only more spread out. */
const ROOMY = 0.45;
const FEWEST_SLOTS = 9;
const LEAST_GAP: Size = { width: 4, height: 2 };
const WIDEST_GAP: Size = { width: 9, height: 3 };
const MARGIN: Size = { width: 3, height: 2 };

/** How many rooms these slots can show at once. */
export function capacityOf({ cols, rows }: Count): number {
  const slots = cols * rows;
  return clamp(Math.floor(slots * FULLEST), Math.min(slots, ROOM_AND_NEIGHBOURS), MOST_ROOMS);
}

/** Null when not even one room fits. */
export function chooseLattice(area: Size, rooms: number): Lattice | null {
  const digits = String(rooms).length;
  const box = { width: oddWidth('| @ |'.length + digits), height: 3 };
  const boxed = capacityOf(slotsIn(area, box)) >= Math.min(rooms, FEWEST_BOXES);
  const room = boxed ? box : { width: oddWidth('[@]'.length + digits), height: 1 };
  const { cols, rows } = trim(slotsIn(area, room), Math.min(rooms, MOST_ROOMS));
  if (cols < 1 || rows < 1) return null;

  const spread = (side: keyof Size, count: number): { pitch: number; extent: number } => {
    // One character is kept on each side, for a tunnel to pass.
    const spare = area[side] - count * room[side] - 2;
    const gap = clamp(Math.floor(spare / Math.max(1, count - 1)), LEAST_GAP[side], WIDEST_GAP[side]);
    const used = count * (room[side] + gap) - gap;
    return { pitch: room[side] + gap, extent: Math.min(area[side], used + 2 * MARGIN[side]) };
  };
  const [across, down] = [spread('width', cols), spread('height', rows)];
  return {
    cols,
    rows,
    hasMargin: down.extent >= (rows - 1) * down.pitch + room.height + 2,
    boxed,
    room,
    pitch: { width: across.pitch, height: down.pitch },
    extent: { width: across.extent, height: down.extent },
  };
}

/** Rounded up, so that a room has a middle column. */
function oddWidth(width: number): number {
  return width | 1;
}

function slotsIn(area: Size, room: Size): Count {
  const fit = (side: keyof Size): number =>
    Math.max(0, Math.floor((area[side] + LEAST_GAP[side]) / (room[side] + LEAST_GAP[side])));
  return { cols: fit('width'), rows: fit('height') };
}

/** Drops columns and rows that so few rooms have no use for, keeping the map wider than high. */
function trim(most: Count, rooms: number): Count {
  const needed = Math.max(FEWEST_SLOTS, rooms / ROOMY);
  let cols = Math.min(most.cols, MOST_ROOMS);
  let rows = Math.min(most.rows, MOST_ROOMS);
  for (;;) {
    if (cols > rows + 1 && (cols - 1) * rows >= needed) cols--;
    else if (cols <= rows + 1 && cols * (rows - 1) >= needed) rows--;
    else return { cols, rows };
  }
}

/** The middle character of a slot, within the extent. */
export function centreOf({ cols, rows, pitch, extent }: Lattice, slot: number): Position {
  const first = (side: keyof Size, count: number): number =>
    Math.floor((extent[side] - 1 - (count - 1) * pitch[side]) / 2);
  return {
    row: first('height', rows) + Math.floor(slot / cols) * pitch.height,
    col: first('width', cols) + (slot % cols) * pitch.width,
  };
}
