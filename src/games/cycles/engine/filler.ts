// biome-ignore-all lint/style/noNonNullAssertion: no ride is longer than the arrays that hold it

import type { Way } from '../../../core/way.ts';
import { WAYS } from '../../../core/way.ts';
import { Chambers } from './chambers.ts';
import type { Field } from './field.ts';
import type { Meter } from './meter.ts';

/** The longest ride looked ahead. It also bounds the depth of recursion. */
const HORIZON = 1000;
/** A way's worth is the longest ride beyond it, and in these low bits the walls that it hugs. */
const SNUG_BITS = 2;
/** The worth of a way that is blocked, or has been tried. */
const CLOSED = -1;
/** Starting a survey takes as long as looking at this many cells. */
const SURVEY_COST = 8;

/**
 * The endgame: the longest ride through a space that the rival cannot reach. Every choice is tried for the
 * first few steps, more of them in each pass, and the rest is ridden greedily. Chambers gives a ceiling for
 * each line, which prunes, and which proves a ride the longest when it is reached.
 */
export class Filler {
  private readonly field: Field;
  private readonly meter: Meter;
  private readonly chambers: Chambers;
  private readonly ways = new Int8Array(HORIZON);
  /** Four for each step of the line: the worth of each way out. */
  private readonly worths = new Int32Array(WAYS * HORIZON);
  private best: Way[] = [];
  /** Whether this pass has passed over any choice that might have done better. */
  private skipped = false;

  constructor(field: Field, meter: Meter) {
    this.field = field;
    this.meter = meter;
    this.chambers = new Chambers(field);
  }

  /** The best ride found. If the meter runs out early, it may stop short of a dead end, or be empty. */
  longest(head: number): readonly Way[] {
    const ceiling = Math.min(HORIZON, this.chambers.longestRide(head));
    this.best = [];
    this.skipped = true;
    for (let branching = 0; this.skipped && !this.meter.exhausted; branching++) {
      this.skipped = false;
      this.ride(head, 0, branching, ceiling);
    }
    return this.best;
  }

  /** Tries every choice until the line is `branching` steps long. No ride along it is longer than `ceiling`. */
  private ride(head: number, length: number, branching: number, ceiling: number): void {
    const { field, worths } = this;
    if (length === ceiling || this.meter.exhausted || field.exits(head) === 0) {
      if (length > this.best.length) this.best = Array.from(this.ways.subarray(0, length));
      return;
    }
    this.weighWays(head, length);
    for (let tried = 0; tried < WAYS; tried++) {
      const way = this.worthiest(length);
      const worth = worths[WAYS * length + way]!;
      const reach = Math.min(ceiling, length + 1 + (worth >> SNUG_BITS));
      if (worth === CLOSED || reach <= this.best.length) return;
      if (tried > 0 && (length >= branching || this.meter.exhausted)) {
        this.skipped = true;
        return;
      }
      worths[WAYS * length + way] = CLOSED;
      const next = field.next(head, way);
      this.ways[length] = way;
      field.block(next);
      this.ride(next, length + 1, branching, reach);
      field.free(next);
    }
  }

  /** Space kept comes first, then hugging the walls. */
  private weighWays(head: number, length: number): void {
    const { field, chambers, worths } = this;
    for (let way = 0; way < WAYS; way++) {
      const next = field.next(head, way);
      worths[WAYS * length + way] = CLOSED;
      if (!field.isFree(next)) continue;
      const snugness = WAYS - 1 - field.exits(next);
      worths[WAYS * length + way] = (chambers.longestRide(next) << SNUG_BITS) + snugness;
      this.meter.charge(SURVEY_COST + chambers.cells);
    }
  }

  private worthiest(length: number): Way {
    const { worths } = this;
    let best = 0;
    for (let way = 1; way < WAYS; way++) {
      if (worths[WAYS * length + way]! > worths[WAYS * length + best]!) best = way;
    }
    return best;
  }
}
