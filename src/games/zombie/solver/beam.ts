import { UNREACHABLE } from '../paths.ts';
import { advance, legalSteps } from '../rules/advance.ts';
import { isLost, isWon, type State } from '../state.ts';
import type { BestLine, Line } from './best-line.ts';
import type { Guide } from './guide.ts';
import { type Meter, nodesPerMove } from './meter.ts';
import { narrow } from './narrow.ts';
import { Cheapest } from './positions.ts';

export interface Search {
  readonly root: State;
  readonly guide: Guide;
  readonly best: BestLine;
  readonly meter: Meter;
}

/**
 * Plays the `width` most promising lines forward together for up to `depth` moves, offering each win. If it
 * never has to drop a line that could improve, it has tried everything, and the answer is settled.
 */
export function sweep(search: Search, width: number, depth: number): void {
  const { root, guide, best, meter } = search;
  let lines: Line[] = [{ state: root, trail: null }];
  let triedAll = true;
  for (let moves = 0; lines.length > 0 && !best.isSettled(); moves++) {
    if (moves === depth) return;
    const reached = new Cheapest<Line>();
    for (const line of lines) if (!extend(search, line, reached)) return;
    lines = reached.list();
    if (lines.length <= width) continue;
    triedAll = false;
    lines = narrow(lines, width, guide, meter);
    if (meter.exhausted) return;
  }
  if (triedAll) best.settle();
}

/** False when the budget has run out. */
function extend({ guide, best, meter }: Search, line: Line, reached: Cheapest<Line>): boolean {
  const cost = nodesPerMove(line.state);
  for (const step of legalSteps(line.state)) {
    if (!meter.charge(cost)) return false;
    const state = advance(line.state, step);
    if (isLost(state)) continue;
    const turnsToGo = guide.leastTurns(state);
    if (turnsToGo >= UNREACHABLE || !best.couldImprove(state.bites, state.turn + turnsToGo)) continue;
    const trail = { step, before: line.trail };
    if (isWon(state)) best.offer(trail);
    else reached.offer({ state, trail });
  }
  return true;
}
