import { createDice, type Dice } from '../../core/dice.ts';
import type { LevelRequest } from '../../core/game.ts';
import type { Size } from '../../core/grid.ts';
import { accept, type Reading, refuse } from '../../core/problem.ts';
import { wrap } from '../../core/text.ts';
import { MOST_DOORS } from './level.ts';

interface Recipe extends Size {
  /** Of the tunnels that could be added to a tree, how many in a hundred are. Loops are where she gets away. */
  readonly loops: number;
  readonly treasures: number;
}

const RECIPES: readonly Recipe[] = [
  { width: 4, height: 3, loops: 100, treasures: 1 },
  { width: 4, height: 3, loops: 65, treasures: 2 },
  { width: 4, height: 4, loops: 50, treasures: 3 },
  { width: 5, height: 4, loops: 35, treasures: 5 },
  { width: 5, height: 4, loops: 15, treasures: 6 },
];
const SIDES = { least: 3, most: 100 };
/** Apart from the streams that deal a game, which is given the same seed. */
const STREAM = 100;

const MOODS = ['Dripping', 'Echoing', 'Sunless', 'Crooked', 'Whispering', 'Mossy', 'Forgotten', 'Glittering'];
const PLACES = ['Grotto', 'Hollow', 'Caverns', 'Warren', 'Deeps'];

type Tunnel = readonly [number, number];

/** An escape cave dug between neighbours on a grid of rooms, so that it can be drawn without crossings. */
export function generate({ seed, difficulty, size }: LevelRequest): Reading<string> {
  const recipe = RECIPES[difficulty - 1];
  if (!recipe) return refuse(`difficulty is ${difficulty}; choose 1 to ${RECIPES.length}`);
  const grid = size ?? recipe;
  if ([grid.width, grid.height].some((side) => !(side >= SIDES.least && side <= SIDES.most))) {
    return refuse(`a cave's size counts rooms across and down; choose from 3x3 to 100x100`);
  }
  const dice = createDice(seed, STREAM + difficulty);
  const count = grid.width * grid.height;
  const numbers = dice.shuffled(Array.from({ length: count }, (_, index) => index + 1));
  const pairs = dig(grid, recipe.loops, dice).map(([from, to]) => `${numbers[from]}-${numbers[to]}`);
  const lines = [
    `title: The ${dice.pick(MOODS)} ${PLACES[difficulty - 1]}`,
    'rules: escape',
    `treasures: ${Math.min(recipe.treasures, count >> 1)}`,
    `seed: ${seed}`,
    '',
    String(count),
    ...wrap(dice.shuffled(pairs).join(' '), 60).map((line) =>
      line.replaceAll(' ', '  ').replaceAll('-', ' '),
    ),
    '0 0',
  ];
  return accept(`${lines.join('\n')}\n`);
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
