// Riding with no search: for the key that plans the rest of a turn, the weakest player, and a last resort.
import type { Dice } from '../../../core/dice.ts';
import { Chambers } from './chambers.ts';
import type { Field, Way } from './field.ts';

/** Cells surveyed for each way out, over a whole ride. It keeps a long turn on a vast arena quick. */
const SURVEY_ALLOWANCE = 200_000;
const LEAST_SIGHT = 2000;

/** A wanderer takes any way that keeps this share of the most space. */
const GOOD_ENOUGH = 0.7;
const STEPS_BETWEEN_WHIMS = 6;

interface Option {
  readonly way: Way;
  readonly space: number;
  readonly exits: number;
}

/** Given the free ways, never none, with the one straight ahead first. */
type Pick = (options: readonly Option[]) => Option | undefined;

/** Keeps the most space, then hugs walls, then goes straight. Short of `count` ways only at a dead end. */
export function cruise(field: Field, head: number, facing: Way, count: number): Way[] {
  return rideBy(
    field,
    head,
    facing,
    count,
    (options) => options.toSorted((a, b) => b.space - a.space || a.exits - b.exits)[0],
  );
}

/** Stays out of pockets, but turns on a whim and takes no notice of the rival. */
export function wander(field: Field, head: number, facing: Way, count: number, dice: Dice): Way[] {
  return rideBy(field, head, facing, count, (options) => {
    const most = Math.max(...options.map(({ space }) => space));
    const sound = options.filter(({ space }) => space >= GOOD_ENOUGH * most);
    return sound[0]?.way === options[0]?.way && dice.below(STEPS_BETWEEN_WHIMS) > 0
      ? sound[0]
      : dice.pick(sound);
  });
}

/** Leaves the field as it was. */
function rideBy(field: Field, head: number, facing: Way, count: number, pick: Pick): Way[] {
  const chambers = new Chambers(field);
  const sight = Math.max(LEAST_SIGHT, Math.floor(SURVEY_ALLOWANCE / count));
  const ways: Way[] = [];
  const ridden: number[] = [];
  let cell = head;
  while (ways.length < count && field.exits(cell) > 0) {
    const options = [0, 1, 3, 2].flatMap((turn): Option[] => {
      const way = ((ways.at(-1) ?? facing) + turn) & 3;
      const next = field.next(cell, way);
      return field.isFree(next)
        ? [{ way, space: chambers.longestRide(next, sight), exits: field.exits(next) }]
        : [];
    });
    const { way } = pick(options) as Option;
    cell = field.next(cell, way);
    field.block(cell);
    ways.push(way);
    ridden.push(cell);
  }
  for (const taken of ridden) field.free(taken);
  return ways;
}
