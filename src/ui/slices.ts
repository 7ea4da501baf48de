import { type Work, workWhile } from '../play/work.ts';

const SLICE_MS = 3;
/** An everyday game opens in one go, however busy the machine is. */
const LEAST_STEPS = 300;

/** Works for a few milliseconds. Null means that there is more to do. */
export function workAWhile<T>(work: Work<T>): { readonly value: T } | null {
  const until = performance.now() + SLICE_MS;
  let steps = 0;
  return workWhile(work, () => ++steps < LEAST_STEPS || performance.now() < until);
}
