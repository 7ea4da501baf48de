// The daily boards come from here: no number, and no order of rolls, may change.
import type { Dice } from '../../../core/dice.ts';
import { type Area, blocksOf, centredIn, FLOOR, inset, type Plot, placesIn, WALL } from './plot.ts';
import { drawRooms } from './rooms.ts';

/** A kind of place: how to draw its walls, and what it may be called. */
export interface Style {
  readonly places: readonly string[];
  draw(plot: Plot, dice: Dice): void;
}

export const STYLES: readonly Style[] = [
  { places: ['Offices', 'Hospital', 'School', 'Manor', 'Hotel'], draw: drawRooms },
  { places: ['Supermarket', 'Library', 'Depot', 'Archive', 'Wine Cellar'], draw: drawAisles },
  { places: ['Cloister', 'Hedge Maze', 'Keep', 'Museum', 'Walled Garden'], draw: drawRings },
  { places: ['Village', 'Old Town', 'Market', 'Docks', 'Back Streets'], draw: drawStreets },
  { places: ['Churchyard', 'Temple', 'Great Hall', 'Orchard', 'Station'], draw: drawHall },
  { places: ['Mine', 'Quarry', 'Catacombs', 'Burrow', 'Grotto'], draw: drawCaverns },
];

const SIDES = ['north', 'east', 'south', 'west'] as const;
type Side = (typeof SIDES)[number];

/** Opens a doorway in one of an enclosure's walls, clear of its corners. */
function cutDoor(plot: Plot, dice: Dice, area: Area, side: Side, widest: number): void {
  const isLevel = side === 'north' || side === 'south';
  const run = (isLevel ? area.width : area.height) - 2;
  const length = Math.min(widest, run);
  const along = 1 + dice.between(0, run - length);
  if (isLevel) {
    const row = side === 'north' ? area.row : area.row + area.height - 1;
    plot.fill({ row, col: area.col + along, width: length, height: 1 }, FLOOR);
  } else {
    const col = side === 'west' ? area.col : area.col + area.width - 1;
    plot.fill({ row: area.row + along, col, width: 1, height: length }, FLOOR);
  }
}

/** Rows of shelves with cross aisles, and now and then a shelf missing or short. */
function drawAisles(plot: Plot, dice: Dice): void {
  const isUpright = dice.below(2) === 0;
  const shelf = isUpright
    ? { width: 1, height: dice.between(3, 4) }
    : { width: dice.between(3, 5), height: 1 };
  const floor = isUpright ? inset(plot.inside, 1, 2) : inset(plot.inside, plot.height > 9 ? 2 : 1, 2);
  const gap = isUpright ? { width: 2, height: dice.between(1, 2) } : { width: 2, height: 2 };
  const shelves = blocksOf(floor, shelf, gap);
  const missing = shelves.length > 6 ? dice.pick(shelves) : null;
  for (const block of shelves.filter((other) => other !== missing)) {
    plot.fill(isUpright ? { ...block, width: 1 } : { ...block, height: 1 }, WALL);
  }
}

/** Walls within walls, each with a few gaps, round a court. */
function drawRings(plot: Plot, dice: Dice): void {
  const isTall = plot.height >= 13;
  let ring = inset(plot.inside, isTall ? 2 : 1, 2);
  while (ring.width >= 5 && ring.height >= 3) {
    plot.enclose(ring);
    const sides = dice.shuffled(SIDES).slice(0, ring.width > 12 ? 4 : 2);
    for (const side of sides) cutDoor(plot, dice, ring, side, 2);
    for (let more = 24; more < ring.width; more += 12) cutDoor(plot, dice, ring, dice.pick(SIDES), 2);
    ring = inset(ring, ring.height > 9 ? 3 : 2, dice.between(3, 4));
  }
  if (ring.width >= 2 && ring.height >= 1) plot.fill(ring, WALL);
}

/** Blocks between streets: some solid, some houses that can be entered, and an open square. */
function drawStreets(plot: Plot, dice: Dice): void {
  const house = { width: dice.between(4, 6), height: plot.height > 11 ? 4 : 2 };
  const blocks = blocksOf(inset(plot.inside, 1), house, { width: 2, height: plot.height === 13 ? 1 : 2 });
  const square = blocks.length > 4 ? dice.pick(blocks) : null;
  for (const block of blocks) {
    if (block === square) plot.fill(centredIn(block, { width: 1, height: 1 }), WALL);
    else if (block.height < 3 || dice.below(4) === 0) drawBuilding(plot, dice, block);
    else {
      plot.enclose(block);
      for (const side of dice.shuffled(SIDES).slice(0, 2)) cutDoor(plot, dice, block, side, 1);
    }
  }
}

/** A solid block, with a yard bitten out of one corner. */
function drawBuilding(plot: Plot, dice: Dice, block: Area): void {
  const yard = { width: dice.between(0, block.width >> 1), height: block.height >> 1 };
  const row = block.row + dice.below(2) * (block.height - yard.height);
  const col = block.col + dice.below(2) * (block.width - yard.width);
  plot.fill(block, WALL);
  plot.fill({ ...yard, row, col }, FLOOR);
}

/** Ranks of pillars round a shrine, the same on both sides, with the corners cut off. */
function drawHall(plot: Plot, dice: Dice): void {
  const { inside, width, height } = plot;
  const fillMirrored = (area: Area): void => {
    for (const row of [area.row, height - area.row - area.height]) {
      for (const col of [area.col, width - area.col - area.width]) plot.fill({ ...area, row, col }, WALL);
    }
  };
  const pillar = { width: dice.between(1, 2), height: 1 };
  const pitch = { width: pillar.width + 2, height: dice.between(2, 3) };
  for (let row = height >= 10 ? 3 : 2; row < height / 2; row += pitch.height) {
    for (let col = 3; col + pillar.width < width / 2; col += pitch.width)
      fillMirrored({ row, col, ...pillar });
  }
  fillMirrored({ row: 1, col: 1, width: height > 10 ? 2 : 1, height: 1 });
  if (height > 10) fillMirrored({ row: 2, col: 1, width: 1, height: 1 });
  if (height < 11 || width < 18) return;
  const shrine = centredIn(inside, { width: dice.between(5, 7), height: height > 12 ? 5 : 3 });
  plot.fill(inset(shrine, -1), FLOOR);
  plot.enclose(shrine);
  plot.fill(
    centredIn(shrine, dice.below(2) === 0 ? { ...shrine, width: 1 } : { ...shrine, height: 1 }),
    FLOOR,
  );
}

/** Rounded chambers in solid rock, each joined to the next across and the next down. */
function drawCaverns(plot: Plot, dice: Dice): void {
  plot.fill(plot.inside, WALL);
  const lots = blocksOf(plot.inside, { width: 5, height: plot.height > 11 ? 3 : 2 }, { width: 1, height: 1 });
  const chambers = lots.map((lot) => {
    const size = { width: lot.width - dice.below(2), height: lot.height };
    const chamber = { ...size, row: lot.row, col: lot.col + dice.between(0, lot.width - size.width) };
    plot.fill(inset(chamber, 1, 0), FLOOR);
    plot.fill(inset(chamber, 0, 1), FLOOR);
    return chamber;
  });
  const across = lots.filter(({ row }) => row === lots[0]?.row).length;
  for (const [index, chamber] of chambers.entries()) {
    const east = (index + 1) % across === 0 ? undefined : chambers[index + 1];
    for (const next of [east, chambers[index + across]]) {
      if (next && dice.below(8) > 0) burrow(plot, dice, chamber, next);
    }
  }
}

/** A crooked passage between two chambers. */
function burrow(plot: Plot, dice: Dice, from: Area, to: Area): void {
  let { row, col } = dice.pick(placesIn(inset(from, 0, 1)));
  const end = dice.pick(placesIn(inset(to, 0, 1)));
  while (row !== end.row || col !== end.col) {
    const [down, across] = [end.row - row, end.col - col];
    if (dice.below(Math.abs(down) + Math.abs(across)) < Math.abs(down)) row += Math.sign(down);
    else col += Math.sign(across);
    plot.set({ row, col }, FLOOR);
  }
}
