// Riding with no search: for the key that plans the rest of a turn, the weakest player, and a last resort.

import type { Dice } from '../../../core/dice.ts';
import type { Way } from '../../../core/way.ts';
import { AHEAD, BACK, LEFT, RIGHT, turn } from '../../../core/way.ts';
import { Chambers } from './chambers.ts';
import type { Field } from './field.ts';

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
type Chooser = (options: readonly Option[]) => Option | undefined;

/** Keeps the most space, then hugs walls, then goes straight. Short of `count` ways only at a dead end. */
export function cruise(field: Field, head: number, facing: Way, count: number): Way[] {
  const snuggest: Chooser = (options) =>
    options.toSorted((a, b) => b.space - a.space || a.exits - b.exits)[0];
  return rideBy(field, head, facing, count, snuggest);
}

/** Stays out of pockets, but turns on a whim and takes no notice of the rival. */
export function wander(field: Field, head: number, facing: Way, count: number, dice: Dice): Way[] {
  return rideBy(field, head, facing, count, (options) => {
    const most = Math.max(...options.map(({ space }) => space));
    const sound = options.filter(({ space }) => space >= GOOD_ENOUGH * most);
    const keepsOn = sound[0] === options[0] && dice.below(STEPS_BETWEEN_WHIMS) > 0;
    return keepsOn ? sound[0] : dice.pick(sound);
  });
}

/** Leaves the field as it was. */
function rideBy(field: Field, head: number, facing: Way, count: number, pick: Chooser): Way[] {
  const chambers = new Chambers(field);
  const sight = Math.max(LEAST_SIGHT, Math.floor(SURVEY_ALLOWANCE / count));
  const ways: Way[] = [];
  const ridden: number[] = [];
  let cell = head;
  while (ways.length < count && field.exits(cell) > 0) {
    const options = [AHEAD, RIGHT, LEFT, BACK].flatMap((quarters): Option[] => {
      const way = turn(ways.at(-1) ?? facing, quarters);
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
