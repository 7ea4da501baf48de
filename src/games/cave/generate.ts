import { createDice, type Dice } from '../../core/dice.ts';
import type { LevelRequest } from '../../core/game.ts';
import { type Range, readRequest, writeLevel } from '../../core/generating.ts';
import type { Size } from '../../core/grid.ts';
import { accept, type Reading } from '../../core/problem.ts';
import { wrap } from '../../core/text.ts';
import { allRooms, MOST_DOORS } from './level.ts';

interface Grade extends Size {
  /** Of the tunnels that could be added to a tree, how many in a hundred are. Loops are where she gets away. */
  readonly loops: number;
  readonly treasures: number;
}

const GRADES: readonly Grade[] = [
  { width: 4, height: 3, loops: 100, treasures: 1 },
  { width: 4, height: 3, loops: 65, treasures: 2 },
  { width: 4, height: 4, loops: 50, treasures: 3 },
  { width: 5, height: 4, loops: 35, treasures: 5 },
  { width: 5, height: 4, loops: 15, treasures: 6 },
];
const RANGE: Range<Grade> = {
  grades: GRADES,
  smallest: { width: 3, height: 3 },
  largest: { width: 100, height: 100 },
  unit: 'rooms',
};
const LINE_WIDTH = 60;
/** Apart from the streams that deal a game, which is given the same seed. */
const STREAM = 100;

const MOODS = ['Dripping', 'Echoing', 'Sunless', 'Crooked', 'Whispering', 'Mossy', 'Forgotten', 'Glittering'];
const PLACES = ['Grotto', 'Hollow', 'Caverns', 'Warren', 'Deeps'];

/** Joins two places of the grid, which count from 0 in reading order. */
type Tunnel = readonly [number, number];

/** An escape cave dug between neighbours on a grid of rooms, so that it can be drawn without crossings. */
export function generate(request: LevelRequest): Reading<string> {
  const grade = readRequest(request, RANGE);
  if (!grade.ok) return grade;
  const { seed, difficulty, size: grid = grade.value } = request;
  const dice = createDice(seed, STREAM + difficulty);
  const count = grid.width * grid.height;
  // Shuffled, so that a room's number says nothing of where it lies.
  const rooms = dice.shuffled(allRooms({ size: count }));
  const pairs = dig(grid, grade.value.loops, dice).map(([from, to]) => `${rooms[from]}-${rooms[to]}`);
  const title = `The ${dice.pick(MOODS)} ${PLACES[difficulty - 1]}`;
  const treasures = Math.min(grade.value.treasures, Math.floor(count / 2));
  // The dashes are there to keep each pair on one line.
  const lines = wrap(dice.shuffled(pairs).join(' '), LINE_WIDTH).map((line) =>
    line.replaceAll(' ', '  ').replaceAll('-', ' '),
  );
  return accept(writeLevel({ title, rules: 'escape', treasures, seed }, [String(count), ...lines, '0 0']));
}

function dig(grid: Size, loops: number, dice: Dice): Tunnel[] {
  const doors = Array.from({ length: grid.width * grid.height }, (): number[] => []);
  const hasSpace = (room: number): boolean => (doors[room] as number[]).length < MOST_DOORS;
  const tunnels: Tunnel[] = [];
  const join = (from: number, to: number): void => {
    doors[from]?.push(to);
    doors[to]?.push(from);
    tunnels.push([from, to]);
  };

  const path = [0];
  for (let room = path.at(-1); room !== undefined; room = path.at(-1)) {
    const undug = beside(grid, room).filter((next) => doors[next]?.length === 0);
    if (undug.length === 0 || !hasSpace(room)) path.pop();
    else {
      const next = dice.pick(undug);
      join(room, next);
      path.push(next);
    }
  }
  // Rarely, full rooms surround one that the walk has missed.
  if (tunnels.length < doors.length - 1) return dig(grid, loops, dice);

  const spare = doors.flatMap((_, room) =>
    beside(grid, room)
      .filter((next) => next > room)
      .map((next): Tunnel => [room, next]),
  );
  for (const [from, to] of dice.shuffled(spare)) {
    if (hasSpace(from) && hasSpace(to) && !doors[from]?.includes(to) && dice.below(100) < loops)
      join(from, to);
  }
  return tunnels;
}

function beside({ width, height }: Size, room: number): number[] {
  const col = room % width;
  const rooms = [room - width, room + width, col > 0 ? room - 1 : -1, col < width - 1 ? room + 1 : -1];
  return rooms.filter((next) => next >= 0 && next < width * height);
}
