/** Long work that can be put down at each `yield`, such as replaying 100,000 moves. */
export type Work<T> = Generator<void, T>;

/** Goes on for as long as it may. Null means that there is more to do. */
export function workWhile<T>(work: Work<T>, mayGoOn: () => boolean): { readonly value: T } | null {
  for (;;) {
    const step = work.next();
    if (step.done) return step;
    if (!mayGoOn()) return null;
  }
}

export function finish<T>(work: Work<T>): T {
  return (workWhile(work, () => true) as { value: T }).value;
}
