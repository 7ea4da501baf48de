import type { Budget } from '../../../core/budget.ts';
import type { State } from '../state.ts';

const NODES_A_PAYMENT = 200;
/** Finding the distance to this many cells takes as long as a node. */
export const CELLS_A_NODE = 16;

/** Pays a budget in batches, and remembers a refusal. A node is about one move on a small board. */
export class Meter {
  exhausted = false;
  private owed = 0;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** False means stop. */
  charge(nodes: number): boolean {
    this.owed += nodes;
    if (this.owed >= NODES_A_PAYMENT && !this.exhausted) {
      this.exhausted = !this.budget.spend(Math.round(this.owed));
      this.owed = 0;
    }
    return !this.exhausted;
  }
}

/** What one move from a position like this costs, in nodes. */
export function nodesPerMove({ zombies, taken }: State): number {
  return 1 + Math.floor(zombies.length / 8) + Math.floor(taken.length / 16);
}
