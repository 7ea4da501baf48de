import type { Budget } from '../../../core/budget.ts';

/** A node is this many cells looked at, so that it takes as long on a vast arena as on a small one. */
const CELLS_A_NODE = 128;
const NODES_A_PAYMENT = 32;

/** Counts a search's work, and pays the budget in batches because a budget may read a clock. */
export class Meter {
  /** True once the search must answer. */
  exhausted = false;
  private readonly budget: Budget;
  private nodesLeft: number;
  private owed = 0;

  constructor(budget: Budget, nodeLimit = Number.POSITIVE_INFINITY) {
    this.budget = budget;
    this.nodesLeft = nodeLimit;
  }

  charge(cells: number): void {
    this.owed += cells;
    if (this.owed < CELLS_A_NODE * NODES_A_PAYMENT) return;
    const nodes = Math.floor(this.owed / CELLS_A_NODE);
    this.owed = 0;
    this.nodesLeft -= nodes;
    if (!this.budget.spend(nodes) || this.nodesLeft < 0) this.exhausted = true;
  }
}
