import type { Budget } from '../core/budget.ts';

export function timeBudget(ms: number, cancelled: () => boolean = () => false): Budget {
  const deadline = performance.now() + ms;
  return { spend: () => performance.now() < deadline && !cancelled() };
}
