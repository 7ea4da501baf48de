import type { Budget } from '../../../core/budget.ts';
import type { State } from '../state.ts';

const NODES_A_PAYMENT = 200;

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
  return 1 + (zombies.length >> 3) + (taken.length >> 4);
}

/** All that a search may hold at once. The heap may grow to four times this before it is collected. */
const SEARCH_BYTES = 45_000_000;

/** How many positions like this one fit in memory. */
export function roomForPositions({ heroes, zombies, taken }: State): number {
  const bytes = 350 + 80 * heroes.length + 72 * zombies.length + 8 * taken.length;
  return Math.floor(SEARCH_BYTES / bytes);
}
