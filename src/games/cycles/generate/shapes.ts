import type { Dice } from '../../../core/dice.ts';
import type { Position } from '../../../core/grid.ts';

/** Wall cells, from a top left corner of 0, 0. `reach` is the longest that a side may be, at least 2. */
type Shape = (dice: Dice, reach: number) => Position[];

function box(height: number, width: number, top = 0, left = 0): Position[] {
  return Array.from({ length: height * width }, (_, index) => ({
    row: top + Math.floor(index / width),
    col: left + (index % width),
  }));
}

const pillar: Shape = (dice, reach) => {
  const side = dice.between(1, Math.min(3, Math.ceil(reach / 2)));
  return box(side, side);
};

const slab: Shape = (dice, reach) => box(2, dice.between(2, reach));

const bar: Shape = (dice, reach) => box(1, dice.between(Math.min(3, reach), reach));

const corner: Shape = (dice, reach) => [...box(1, dice.between(2, reach)), ...box(dice.between(2, reach), 1)];

const cross: Shape = (dice, reach) => {
  const arm = dice.between(1, Math.max(1, Math.floor(reach / 3)));
  return [...box(1, 2 * arm + 1, arm), ...box(2 * arm + 1, 1, 0, arm)];
};

const bay: Shape = (dice, reach) => {
  const width = dice.between(4, Math.max(4, reach));
  const depth = dice.between(2, Math.max(2, reach - 2));
  return [...box(1, width), ...box(depth, 1), ...box(depth, 1, 0, width - 1)];
};

const stairs: Shape = (dice, reach) =>
  Array.from({ length: dice.between(2, Math.max(2, reach - 2)) }, (_, stair) =>
    box(1, 2, stair, stair),
  ).flat();

/** An arena keeps to a few shapes, so that it looks designed. */
export interface Style {
  readonly name: string;
  readonly shapes: readonly Shape[];
}

export const STYLES: readonly Style[] = [
  { name: 'Colonnade', shapes: [pillar, pillar, slab] },
  { name: 'Circuit', shapes: [bar, bar, corner] },
  { name: 'Courtyard', shapes: [corner, corner, pillar] },
  { name: 'Crossings', shapes: [cross, cross, bar] },
  { name: 'Harbour', shapes: [bay, bar, pillar] },
  { name: 'Terraces', shapes: [stairs, stairs, bar] },
];

/** One of a style's shapes, turned any of eight ways, with a corner at `origin`. */
export function drawShape(style: Style, dice: Dice, reach: number, origin: Position): Position[] {
  const cells = dice.pick(style.shapes)(dice, reach);
  const upright = dice.below(2) === 0;
  const down = dice.pick([1, -1]);
  const across = dice.pick([1, -1]);
  return cells.map(({ row, col }) => ({
    row: origin.row + down * (upright ? col : row),
    col: origin.col + across * (upright ? row : col),
  }));
}
