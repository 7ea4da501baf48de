// biome-ignore-all lint/style/noNonNullAssertion: the terms and their weights have one fixed length
import { Chambers } from './chambers.ts';
import { type Field, MINE, THEIRS } from './field.ts';
import { divide } from './territory.ts';

/** What is compared between the two cycles' territories. */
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

/** How much each term counts depends on these: each has its own row of weights. */
export const SETTINGS = [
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

/** A row of TERMS for each of SETTINGS. */
export type Weights = readonly (readonly number[])[];

/** A score is the log of the odds of winning, in these units. */
export const SCORE_SCALE = 1000;

/** Scores a position under simultaneous rules. The fields describe the last one scored. */
export class Judge {
  /** My figure less theirs, in the order of TERMS. */
  readonly terms = new Float64Array(TERMS.length);
  /** In the order of SETTINGS. */
  readonly settings = new Float64Array(SETTINGS.length);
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
    const { terms, settings, weights } = this;
    this.reachable = divide(this.field, mine, theirs);
    terms.fill(0);
    this.front = this.claimed = this.safe = 0;
    this.addTerms(mine, MINE, 1);
    this.addTerms(theirs, THEIRS, -1);
    this.apart = this.front === 0;
    this.readSettings(this.field.stepsBetween(mine, theirs));

    let sum = 0;
    for (let setting = 0; setting < settings.length; setting++) {
      if (settings[setting] === 0) continue;
      let row = 0;
      for (let term = 0; term < terms.length; term++)
        row += weights[setting * terms.length + term]! * terms[term]!;
      sum += row * settings[setting]!;
    }
    return (sum * SCORE_SCALE) | 0;
  }

  private addTerms(head: number, owner: number, sign: number): void {
    const { chambers, terms } = this;
    chambers.survey(head, owner);
    terms[0]! += sign * chambers.fill;
    terms[1]! += sign * chambers.cells;
    terms[2]! += sign * chambers.links;
    terms[3]! += sign * chambers.narrows;
    terms[4]! += sign * chambers.safe;
    terms[5]! += sign * chambers.contested;
    terms[6]! += sign * Math.max(chambers.safe, chambers.contested);
    terms[7]! += (sign * chambers.spread) / (chambers.cells + 1);
    terms[8]! += sign * chambers.front;
    terms[9]! += sign * this.field.exits(head);
    this.front += chambers.front;
    this.claimed += chambers.cells;
    this.safe += chambers.safe;
  }

  private readSettings(gap: number): void {
    const { settings } = this;
    // A lead of a few cells decides a small space and hardly matters in a large one.
    const scale = 10 / Math.sqrt(this.reachable + 16);
    const open = this.apart ? 0 : scale;
    settings[0] = scale - open;
    settings[1] = (scale - open) * scale;
    settings[2] = open;
    settings[3] = open * scale;
    settings[4] = (open * 6) / (this.front + 4);
    settings[5] = (open * 3) / (gap + 2);
    settings[6] = open * (gap & 1);
    settings[7] = open / (1 + this.reachable - this.claimed);
    settings[8] = (open * this.safe) / (this.reachable + 1);
  }
}
