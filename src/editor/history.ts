/** Documents share their unchanged rows, so this many stay small even on the largest board. */
const MOST_STEPS = 1000;

/** A value, and the ones that undo and redo lead to. */
export class History<T> {
  private readonly past: T[] = [];
  private future: T[] = [];
  private present: T;

  constructor(first: T) {
    this.present = first;
  }

  get now(): T {
    return this.present;
  }

  push(next: T): void {
    this.past.push(this.present);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.present = next;
    this.future = [];
  }

  undo(): boolean {
    return this.shift(this.past, this.future);
  }

  redo(): boolean {
    return this.shift(this.future, this.past);
  }

  private shift(from: T[], to: T[]): boolean {
    const next = from.pop();
    if (next === undefined) return false;
    to.push(this.present);
    this.present = next;
    return true;
  }
}
