// biome-ignore-all lint/style/noNonNullAssertion: the terms and their weights have one fixed length
import { Chambers } from './chambers.ts';
import { type Field, MINE, THEIRS } from './field.ts';
import { divide } from './territory.ts';

/** What is compared between the two cycles' territories. `Chambers` explains most of them. */
export const TERMS = [
  'fill',
  'cells',
  'links',
  'narrows',
  'safe',
  'contested',
  'choice',
  'spread',
  'front',
  'exits',
];

/** Each has its own row of weights, which counts as far as the position is in that situation. */
export const SITUATIONS = [
  'apart',
  'apartSmall',
  'open',
  'openSmall',
  'shortFront',
  'close',
  'unlikeColours',
  'fewTies',
  'settled',
];

/** A row of TERMS for each of SITUATIONS. */
export type Weights = readonly (readonly number[])[];

/** A score is the log of the odds of winning, in these units. */
export const SCORE_SCALE = 1000;

/** Scores a position under simultaneous rules. The fields describe the last one scored. */
export class Judge {
  /** My figure less theirs, in the order of TERMS. */
  readonly terms = new Float64Array(TERMS.length);
  /** How far each holds, in the order of SITUATIONS. */
  readonly situations = new Float64Array(SITUATIONS.length);
  /** True when the cycles can no longer meet. */
  apart = false;
  /** Free cells that either cycle can reach. */
  reachable = 0;

  private readonly field: Field;
  private readonly chambers: Chambers;
  private readonly weights: Float64Array;
  // Sums over both cycles.
  private front = 0;
  private claimed = 0;
  private safe = 0;

  constructor(field: Field, weights: Weights) {
    this.field = field;
    this.chambers = new Chambers(field);
    this.weights = Float64Array.from(weights.flat());
  }

  score(mine: number, theirs: number): number {
    const { terms, situations, weights } = this;
    this.reachable = divide(this.field, mine, theirs);
    terms.fill(0);
    this.front = this.claimed = this.safe = 0;
    this.addTerms(mine, MINE, 1);
    this.addTerms(theirs, THEIRS, -1);
    this.apart = this.front === 0;
    this.readSituations(this.field.stepsBetween(mine, theirs));

    let sum = 0;
    for (let situation = 0; situation < situations.length; situation++) {
      if (situations[situation] === 0) continue;
      let row = 0;
      for (let term = 0; term < terms.length; term++)
        row += weights[situation * terms.length + term]! * terms[term]!;
      sum += row * situations[situation]!;
    }
    return (sum * SCORE_SCALE) | 0;
  }

  private addTerms(head: number, owner: number, sign: number): void {
    const { chambers, terms } = this;
    chambers.survey(head, owner);
    // Plain indexes, in the order of TERMS: this runs twice for every position searched.
    terms[0]! += sign * chambers.fill;
    terms[1]! += sign * chambers.cells;
    terms[2]! += sign * chambers.links;
    terms[3]! += sign * chambers.narrows;
    terms[4]! += sign * chambers.safe;
    terms[5]! += sign * chambers.contested;
    // choice: the better of keeping away from the front and riding to it.
    terms[6]! += sign * Math.max(chambers.safe, chambers.contested);
    terms[7]! += (sign * chambers.spread) / (chambers.cells + 1);
    terms[8]! += sign * chambers.front;
    terms[9]! += sign * this.field.exits(head);
    this.front += chambers.front;
    this.claimed += chambers.cells;
    this.safe += chambers.safe;
  }

  /** `gap` is the steps between the cycles. The weights were fitted to these very formulas. */
  private readSituations(gap: number): void {
    const { situations } = this;
    // A lead of a few cells decides a small space and hardly matters in a large one.
    const scale = 10 / Math.sqrt(this.reachable + 16);
    const open = this.apart ? 0 : scale;
    const apart = scale - open;
    const tiedCells = this.reachable - this.claimed;
    situations[0] = apart;
    situations[1] = apart * scale; // apartSmall
    situations[2] = open;
    situations[3] = open * scale; // openSmall
    situations[4] = (open * 6) / (this.front + 4); // shortFront
    situations[5] = (open * 3) / (gap + 2); // close
    situations[6] = open * (gap & 1); // unlikeColours, on a chessboard: they can never enter one cell together
    situations[7] = open / (1 + tiedCells); // fewTies
    situations[8] = (open * this.safe) / (this.reachable + 1); // settled
  }
}
