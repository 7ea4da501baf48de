// The daily board comes from here, so what a request gives can never change. A better generator needs a new name.

import { createDice, type Dice } from '../../../core/dice.ts';
import type { LevelRequest } from '../../../core/game.ts';
import { type Range, readRequest, writeLevel } from '../../../core/generating.ts';
import type { Size } from '../../../core/grid.ts';
import { accept, type Reading } from '../../../core/problem.ts';
import { buildLevel } from '../level.ts';
import { findFlaw } from '../playable.ts';
import { start } from '../state.ts';
import { furnish } from './furnish.ts';
import { GRADES, type Grade } from './grades.ts';
import { Plot } from './plot.ts';
import { type Proof, proveUnbitten } from './prove.ts';
import { STYLES, type Style } from './styles.ts';

const RANGE: Range<Grade> = {
  grades: GRADES,
  smallest: { width: 12, height: 8 },
  largest: { width: 64, height: 64 },
  unit: 'cells',
};
/** Apart from the streams that the zombies roll on, with the same seed. */
const STREAM = 1000;
/** After this many attempts, any win will do, and each further attempt has fewer zombies. */
const FUSSY_ATTEMPTS = 5;
/** The percentage of zombies that each of those leaves out. */
const MERCY_AN_ATTEMPT = 10;
const KEPT_FLOOR_PERCENT = 95;

const MOODS = [
  'Silent',
  'Empty',
  'Moonlit',
  'Forgotten',
  'Foggy',
  'Creaking',
  'Shuttered',
  'Midnight',
  'Dusty',
  'Restless',
];

export interface Board {
  readonly title: string;
  readonly rows: readonly string[];
  readonly proof: Proof;
}

export function generate(request: LevelRequest): Reading<string> {
  const grade = readRequest(request, RANGE);
  if (!grade.ok) return grade;
  const { seed, difficulty } = request;
  const { title, rows, proof } = createBoard(request);
  // The proof knew every roll to come. A player sees one turn ahead, and gets a tenth more.
  const par = proof.moves.length + Math.ceil(proof.moves.length / 10);
  const note = `A random board of difficulty ${difficulty}. It can be won without a bite.`;
  return accept(writeLevel({ title, note, rules: 'tactics', seed, par }, rows));
}

/** Takes a request that `generate` would accept. Ends, since a board with no zombies is always won. */
export function createBoard({ seed, difficulty, size }: LevelRequest): Board {
  const grade = GRADES[difficulty - 1] as Grade;
  const dice = createDice(seed, STREAM + difficulty);
  const style = dice.pick(STYLES);
  const title = `The ${dice.pick(MOODS)} ${dice.pick(style.places)}`;
  for (let attempt = 0; ; attempt++) {
    const plot = drawPlace(style, size ?? grade.size, dice);
    const overdue = Math.max(0, attempt - FUSSY_ATTEMPTS);
    furnish(plot, dice, grade, Math.min(100, overdue * MERCY_AN_ATTEMPT));
    const rows = plot.rows();
    const level = buildLevel(rows, { rules: 'tactics' });
    const proof = findFlaw(level) ? null : proveUnbitten(start(level, seed));
    const detour = attempt < FUSSY_ATTEMPTS ? grade.detour : 0;
    if (proof && proof.moves.length >= proof.shortest + detour) return { title, rows, proof };
  }
}

/** Draws again in the rare case that missing doors cut off much of the floor. */
function drawPlace(style: Style, size: Size, dice: Dice): Plot {
  for (;;) {
    const plot = new Plot(size);
    style.draw(plot, dice);
    const drawn = plot.floor().length;
    plot.keepLargestPart();
    if (100 * plot.floor().length >= KEPT_FLOOR_PERCENT * drawn) return plot;
  }
}
