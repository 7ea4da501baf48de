import { createDice, type Dice } from '../../../core/dice.ts';
import type { LevelRequest } from '../../../core/game.ts';
import { type Range, readRequest, writeLevel } from '../../../core/generating.ts';
import { clamp, type Position, type Size } from '../../../core/grid.ts';
import { LIMITS } from '../../../core/limits.ts';
import { accept, type Reading } from '../../../core/problem.ts';
import { ahead, HEADINGS } from '../heading.ts';
import { FLOOR, HEADS, WALL } from '../level.ts';
import { writeRows } from '../read/rows.ts';
import type { Pair } from '../seats.ts';
import { drawShape, STYLES, type Style } from './shapes.ts';

/** Harder arenas are larger and more cluttered, with narrower lanes between their walls. */
const GRADES = [
  { side: 15, wallPercent: 3, lane: 2 },
  { side: 17, wallPercent: 8, lane: 2 },
  { side: 19, wallPercent: 13, lane: 1 },
  { side: 22, wallPercent: 19, lane: 1 },
  { side: 25, wallPercent: 26, lane: 1 },
] as const;
type Grade = (typeof GRADES)[number];

const RANGE: Range<Grade> = {
  grades: GRADES,
  smallest: { width: 7, height: 7 },
  largest: { width: LIMITS.boardSide, height: LIMITS.boardSide },
  unit: 'cells',
};

/** A cell and its images. The second is the one that takes player 1 to player 2. */
type Symmetry = (cell: Position) => readonly [Position, Position, ...Position[]];

type Canvas = string[][];

export function generate(request: LevelRequest): Reading<string> {
  const grade = readRequest(request, RANGE);
  if (!grade.ok) return grade;
  const { seed, difficulty } = request;
  const { side } = grade.value;
  const dice = createDice(seed, difficulty);
  const size = request.size ?? { width: side + dice.pick([0, 0, 1, 3]), height: side };
  const style = dice.pick(STYLES);
  let rows: string[] | null = null;
  while (!rows) rows = drawArena(dice, size, grade.value, style);
  const note = `A random arena of difficulty ${difficulty}. It is the same from both sides.`;
  const settings = { game: 'cycles', title: style.name, note, rules: 'simultaneous', seed };
  return accept(writeLevel(settings, writeRows(rows)));
}

/** Null in the rare case that the walls keep the players apart. */
function drawArena(dice: Dice, size: Size, grade: Grade, style: Style): string[] | null {
  const { width, height } = size;
  const symmetry = pickSymmetry(dice, size);
  const start = {
    row: dice.between(2, height - 3),
    col: dice.between(2, Math.max(2, Math.floor(width / 4))),
  };
  const [one, two] = symmetry(start);
  const canvas: Canvas = Array.from({ length: height }, () => Array<string>(width).fill(FLOOR));
  paint(canvas, [one], HEADS[0]);
  paint(canvas, [two], HEADS[1]);

  const area = (width - 2) * (height - 2);
  const reach = clamp(Math.floor(Math.min(width, height) / 3), 2, 9);
  let wanted = Math.ceil((area * grade.wallPercent) / 100);
  for (let tries = 0; tries < 2 * area && wanted > 0; tries++) {
    const origin = { row: dice.between(1, height - 2), col: dice.between(1, width - 2) };
    const shape = drawShape(style, dice, reach, origin);
    if (!shape.every((cell) => hasRoom(canvas, cell, grade.lane))) continue;
    const images = shape.flatMap(symmetry);
    if (images.every((cell) => hasRoom(canvas, cell, grade.lane))) wanted -= paint(canvas, images, WALL);
  }
  return wallOffUnreached(canvas, [one, two]);
}

function pickSymmetry(dice: Dice, { width, height }: Size): Symmetry {
  const mirrored = ({ row, col }: Position): Position => ({ row, col: width - 1 - col });
  const flipped = ({ row, col }: Position): Position => ({ row: height - 1 - row, col });
  const opposite = (cell: Position): Position => mirrored(flipped(cell));
  const quarter = ({ row, col }: Position): Position => ({ row: col, col: width - 1 - row });
  const symmetries: Symmetry[] = [
    (cell) => [cell, opposite(cell)],
    (cell) => [cell, opposite(cell), mirrored(cell), flipped(cell)],
    (cell) => [cell, mirrored(cell), opposite(cell), flipped(cell)],
  ];
  if (width === height)
    symmetries.push((cell) => [cell, opposite(cell), quarter(cell), quarter(opposite(cell))]);
  return dice.pick(symmetries);
}

/** Whether a wall here would leave a lane between itself and the border, the cycles and earlier walls. */
function hasRoom(canvas: Canvas, { row, col }: Position, lane: number): boolean {
  for (let down = -lane; down <= lane; down++) {
    for (let across = -lane; across <= lane; across++) {
      if (!isInside(canvas, { row: row + down, col: col + across })) return false;
      if (canvas[row + down]?.[col + across] !== FLOOR) return false;
    }
  }
  return true;
}

function isInside(canvas: Canvas, { row, col }: Position): boolean {
  return row > 0 && col > 0 && row < canvas.length - 1 && col < (canvas[0]?.length ?? 0) - 1;
}

/** Returns how many cells changed. */
function paint(canvas: Canvas, cells: readonly Position[], letter: string): number {
  let changed = 0;
  for (const { row, col } of cells) {
    const line = canvas[row] as string[];
    if (line[col] !== letter) changed++;
    line[col] = letter;
  }
  return changed;
}

/** Keeps what player 1 can reach, which draws the border and fills any yard that shapes have closed. */
function wallOffUnreached(canvas: Canvas, [one, two]: Pair<Position>): string[] | null {
  const kept: Canvas = canvas.map((line) => line.map(() => WALL));
  const queue = [one];
  for (const cell of queue) {
    const letter = canvas[cell.row]?.[cell.col] ?? WALL;
    if (!isInside(canvas, cell) || letter === WALL || paint(kept, [cell], letter) === 0) continue;
    queue.push(...HEADINGS.map((heading) => ahead(cell, heading)));
  }
  return kept[two.row]?.[two.col] === WALL ? null : kept.map((line) => line.join(''));
}
