/** Holds one value, and makes it again only when an input is no longer the very same thing. */
export class Memo<T> {
  private inputs: readonly unknown[] | null = null;
  private value: T | undefined;

  get(inputs: readonly unknown[], make: () => T): T {
    if (!this.holds(inputs)) {
      this.value = make();
      this.inputs = inputs;
    }
    return this.value as T;
  }

  private holds(inputs: readonly unknown[]): boolean {
    const held = this.inputs;
    if (held?.length !== inputs.length) return false;
    for (let index = 0; index < held.length; index++) {
      if (held[index] !== inputs[index]) return false;
    }
    return true;
  }
}
