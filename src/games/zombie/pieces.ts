// Stored games replay by these numbers, so they can never change.

export const DEFAULT_HEALTH = { classic: 10, tactics: 3 } as const;
export const DEFAULT_SMELL = 2;
export const MOST_HEROES = 4;

/** Counts the turn of the dodge itself. */
export const STUN_TURNS = 3;
export const SHOVEL_SWINGS = 3;
/** Counts the turn on which it is picked up. */
export const REPELLENT_TURNS = 8;
/** How far a charger sees, and how far it rushes. */
export const LANE_LENGTH = 6;

export type ZombieKind = 'zombie' | 'longArm' | 'charger';
export type PickupKind = 'fruit' | 'shovel' | 'repellent';

export const ZOMBIE_LETTERS: Readonly<Record<string, ZombieKind>> = {
  z: 'zombie',
  p: 'longArm',
  c: 'charger',
};
export const PICKUP_LETTERS: Readonly<Record<string, PickupKind>> = {
  o: 'fruit',
  s: 'shovel',
  r: 'repellent',
};

export const LONGEST_REACH = 2;

/** From how far it bites. Like smell, reach passes through walls. */
export function reachOf(kind: ZombieKind): number {
  return kind === 'longArm' ? LONGEST_REACH : 1;
}
