import { LIMITS } from '../../../core/limits.ts';
import { type Cell, tableLength } from '../cell.ts';
import type { Zombie } from '../state.ts';

// Scratch space that every crowd reuses. An entry is believed only if the zombie that it names is really on
// that cell, so the table is never cleared and nothing carries over from one turn to the next.
let sharedSlots: Int32Array | undefined;

/** The zombies while they act, found by cell in constant time. Only the newest crowd may be used. */
export class Crowd {
  /** In acting order, with null for those lost this turn. */
  readonly members: (Zombie | null)[];
  private readonly slots: Int32Array;
  private losses = 0;

  constructor(zombies: readonly Zombie[]) {
    sharedSlots ??= new Int32Array(tableLength(LIMITS.boardSide));
    this.slots = sharedSlots;
    this.members = zombies.slice();
    for (let slot = 0; slot < zombies.length; slot++) this.slots[(zombies[slot] as Zombie).cell] = slot;
  }

  /** The place in `members` of the zombie on this cell, or -1. */
  slotAt(cell: Cell): number {
    const slot = this.slots[cell] as number;
    return slot < this.members.length && this.members[slot]?.cell === cell ? slot : -1;
  }

  replace(slot: number, zombie: Zombie): void {
    this.members[slot] = zombie;
    this.slots[zombie.cell] = slot;
  }

  remove(slot: number): void {
    this.members[slot] = null;
    this.losses++;
  }

  survivors(): Zombie[] {
    return this.losses === 0 ? (this.members as Zombie[]) : this.members.filter((zombie) => zombie !== null);
  }
}
