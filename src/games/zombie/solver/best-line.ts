import type { Solution } from '../../../core/game.ts';
import type { Direction } from '../../../core/grid.ts';
import { rules } from '../rules/index.ts';
import { isOver, isWon, type State } from '../state.ts';
import { type Cost, compareCost } from './positions.ts';

/** The steps to a position, newest first. Lines that share a start share its links. */
export interface Trail {
  readonly step: Direction;
  readonly before: Trail | null;
}

/** A position and the way to it. */
export interface Line {
  readonly state: State;
  readonly trail: Trail | null;
}

/** The best win found from a root, and what has been proved about any other. */
export class BestLine {
  /** What a win has to beat. */
  toBeat: Cost;
  /** No win costs less. */
  floor: Cost;
  moves: readonly string[] | null = null;
  private readonly root: State;
  private readonly onBetter?: (best: Solution) => void;

  constructor(root: State, onBetter?: (best: Solution) => void) {
    this.root = root;
    this.onBetter = onBetter;
    this.toBeat = { bites: Number.MAX_SAFE_INTEGER, turn: Number.MAX_SAFE_INTEGER };
    this.floor = { bites: root.bites, turn: root.turn };
  }

  /** Keeps the line if the real rules, with the real dice, say that it is a better win. */
  offer(trail: Trail | null): void {
    const moves: string[] = [];
    for (let link = trail; link; link = link.before) moves.push(String(link.step));
    moves.reverse();
    let state = this.root;
    for (const move of moves) {
      const step = isOver(state) ? null : rules.apply(state, move);
      if (!step?.ok) return;
      state = step.state;
    }
    if (!isWon(state) || compareCost(state, this.toBeat) >= 0) return;
    this.toBeat = { bites: state.bites, turn: state.turn };
    this.moves = moves;
    this.onBetter?.(this.solution());
  }

  raiseFloor({ bites, turn }: Cost): void {
    if (compareCost({ bites, turn }, this.floor) > 0) this.floor = { bites, turn };
  }

  /** Records that nothing beats `toBeat`. */
  settle(): void {
    this.raiseFloor(this.toBeat);
  }

  isSettled(): boolean {
    return compareCost(this.floor, this.toBeat) >= 0;
  }

  /** Whether a line with this many bites, which cannot end before this turn, could still be better. */
  couldImprove(bites: number, turn: number): boolean {
    const leastBites = Math.max(bites, this.floor.bites);
    return leastBites < this.toBeat.bites || (leastBites === this.toBeat.bites && turn < this.toBeat.turn);
  }

  solution(): Solution {
    if (!this.moves) return { result: this.isSettled() ? 'unwinnable' : 'unknown' };
    const { turn: turns, bites: faults } = this.toBeat;
    return { result: 'solved', moves: this.moves, turns, faults, optimal: this.isSettled() };
  }
}
