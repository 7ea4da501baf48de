/** How much thinking is allowed. The caller decides whether that means nodes, time or "until cancelled". */
export interface Budget {
  /** Charges for work done; false means stop and answer. May read a clock, so call it every 0.1 to 1 ms. */
  spend(nodes: number): boolean;
}

/** A budget that gives the same result on every machine. */
export function nodeBudget(limit: number): Budget {
  let spent = 0;
  return {
    spend(nodes) {
      spent += nodes;
      return spent <= limit;
    },
  };
}
