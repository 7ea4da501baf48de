import { computerOccupant } from '../play/driver.ts';
import type { LoadedLevel } from '../play/level.ts';
import type { Occupant } from '../play/record.ts';
import { type Opponent, strengthOf } from './preferences.ts';
import type { Services } from './services.ts';

/** The player as others may know them: a name that is not confirmed stays private. */
export function personOf({ store, playerId }: Pick<Services, 'store' | 'playerId'>): Occupant {
  const player = store.players.get(playerId);
  const known = player && (player.confirmed || player.kind === 'local');
  return { kind: 'person', name: known ? player.name : 'Guest', playerId };
}

/** The player takes every seat, except a rival's that the computer is to play. */
export function occupantsFor(level: LoadedLevel, services: Services, opponent: Opponent): Occupant[] {
  const person = personOf(services);
  const strength = level.facts.rivals ? strengthOf(opponent) : undefined;
  return Array.from({ length: level.facts.seats }, (_, seat) =>
    seat > 0 && strength ? computerOccupant(strength) : person,
  );
}

/** Whether a stored game can be continued by this player alone. */
export function isOwnGame({ occupants }: { occupants: readonly Occupant[] }, playerId: number): boolean {
  return occupants.every((occupant) => occupant.kind === 'computer' || occupant.playerId === playerId);
}
