// The daily boards come from here: no number, and no order of rolls, may change.
import type { Dice } from '../../../core/dice.ts';
import type { Position } from '../../../core/grid.ts';
import { type Area, centredIn, FLOOR, type Plot, placesIn, WALL } from './plot.ts';

const LEAST = { width: 4, height: 3 };

/** A building: the floor is halved again and again, and every two rooms that touch are likely to share a door. */
export function drawRooms(plot: Plot, dice: Dice): void {
  const rooms = split(plot.inside, dice);
  plot.fill(plot.inside, WALL);
  for (const room of rooms) {
    plot.fill(room, FLOOR);
    const hasSpace = room.width >= 6 && room.height >= 4;
    if (hasSpace) plot.fill(centredIn(room, { width: 2, height: 1 }), WALL);
  }
  for (const [index, room] of rooms.entries()) {
    for (const other of rooms.slice(index + 1)) {
      const wall = [...wallBetween(room, other), ...wallBetween(other, room)];
      if (wall.length < 2 || dice.below(8) === 0) continue;
      const width = wall.length >= 5 ? 2 : 1;
      const start = dice.between(0, wall.length - width);
      for (const place of wall.slice(start, start + width)) plot.set(place, FLOOR);
    }
  }
}

function split(area: Area, dice: Dice): Area[] {
  const isWide = area.width > 2 * LEAST.width;
  const isTall = area.height > 2 * LEAST.height;
  if (isWide && (!isTall || area.width * LEAST.height > area.height * LEAST.width)) {
    const width = dice.between(LEAST.width, area.width - LEAST.width - 1);
    const east = { ...area, col: area.col + width + 1, width: area.width - width - 1 };
    return [...split({ ...area, width }, dice), ...split(east, dice)];
  }
  if (!isTall) return [area];
  const height = dice.between(LEAST.height, area.height - LEAST.height - 1);
  const south = { ...area, row: area.row + height + 1, height: area.height - height - 1 };
  return [...split({ ...area, height }, dice), ...split(south, dice)];
}

/** The cells with `first` just west or north of them and `second` just east or south. */
function wallBetween(first: Area, second: Area): Position[] {
  const row = Math.max(first.row, second.row);
  const col = Math.max(first.col, second.col);
  const height = Math.min(first.row + first.height, second.row + second.height) - row;
  const width = Math.min(first.col + first.width, second.col + second.width) - col;
  if (first.col + first.width + 1 === second.col) return placesIn({ row, col: col - 1, width: 1, height });
  if (first.row + first.height + 1 === second.row) return placesIn({ row: row - 1, col, width, height: 1 });
  return [];
}
