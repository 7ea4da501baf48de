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
    return this.travel(this.past, this.future);
  }

  redo(): boolean {
    return this.travel(this.future, this.past);
  }

  private travel(towards: T[], away: T[]): boolean {
    const next = towards.pop();
    if (next === undefined) return false;
    away.push(this.present);
    this.present = next;
    return true;
  }
}
