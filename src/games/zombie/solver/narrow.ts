import type { State } from '../state.ts';
import type { Line } from './best-line.ts';
import type { Guide } from './guide.ts';
import type { Meter } from './meter.ts';
import { hashOfProgress } from './positions.ts';

// Scores are in steps of walking, and lower is better.
const BITE_TO_THE_CAREFUL = 10_000;
const BITE_TO_THE_BOLD = 2;
const DODGE_WORTH = 1;
const SWING_WORTH = 1;
/** Added for each better line with the heroes on the same cells, so that detours and lures stay in play. */
const CROWDING = 1;

/**
 * Chooses `width` lines to go on with. Most are the least bitten. The rest are the furthest on, because the
 * least bitten may only be hiding.
 */
export function narrow(lines: readonly Line[], width: number, guide: Guide, meter: Meter): Line[] {
  const scores: number[] = [];
  for (const { state } of lines) {
    if (!meter.charge(1 / 2)) return [];
    scores.push(guide.estimate(state) - kitWorth(state));
  }
  const ranked = (biteWeight: number): number[] => {
    const weighed = lines.map(({ state }, index) => (scores[index] as number) + biteWeight * state.bites);
    return rankOrder(withCrowding(lines, weighed));
  };
  const firstBites = lines[0]?.state.bites;
  const bitesDiffer = lines.some(({ state }) => state.bites !== firstBites);
  const chosen = new Set(bitesDiffer ? ranked(BITE_TO_THE_BOLD).slice(0, Math.ceil(width / 4)) : []);
  for (const index of ranked(bitesDiffer ? BITE_TO_THE_CAREFUL : 0)) {
    if (chosen.size === width) break;
    chosen.add(index);
  }
  return Array.from(chosen, (index) => lines[index] as Line);
}

function kitWorth({ heroes }: State): number {
  let worth = 0;
  for (const { dodge, swings } of heroes) worth += (dodge ? DODGE_WORTH : 0) + SWING_WORTH * swings;
  return worth;
}

function withCrowding(lines: readonly Line[], scores: number[]): number[] {
  const crowds = new Map<number, number>();
  for (const index of rankOrder(scores)) {
    const place = hashOfProgress((lines[index] as Line).state);
    const ahead = crowds.get(place) ?? 0;
    crowds.set(place, ahead + 1);
    scores[index] = (scores[index] as number) + CROWDING * ahead;
  }
  return scores;
}

/** Indexes, lowest score first and earliest on a tie. Scores take few values, so they are grouped. */
function rankOrder(scores: readonly number[]): number[] {
  const groups = new Map<number, number[]>();
  scores.forEach((score, index) => {
    const group = groups.get(score);
    if (group) group.push(index);
    else groups.set(score, [index]);
  });
  const order: number[] = [];
  for (const score of Float64Array.from(groups.keys()).sort()) {
    for (const index of groups.get(score) as number[]) order.push(index);
  }
  return order;
}
