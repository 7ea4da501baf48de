import type { Seat, Strength } from '../core/game.ts';
import type { Match } from './match.ts';
import type { Occupant } from './record.ts';
import type { Thinker } from './thinking.ts';

/** The moves of a turn, or why the driver cannot go on and so loses. */
export type Choice = { readonly moves: readonly string[] } | { readonly fault: string };

/** Plays a seat that no person holds: the computer, or an outside bot. */
export interface Driver {
  /** Answers once, later, unless the returned function has called it off. */
  choose(state: unknown, seat: Seat, answer: (choice: Choice) => void): () => void;
  /** The match is over or has been left. */
  stop?(): void;
}

export const STRENGTH_NAMES: Readonly<Record<Strength, string>> = { 1: 'Easy', 2: 'Medium', 3: 'Hard' };

const TURN_MS = 700;
/** Where every key is a turn, a longer wait would drag. */
const QUICK_TURN_MS = 200;

export function computerOccupant(strength: Strength): Occupant {
  return { kind: 'computer', name: `Computer (${STRENGTH_NAMES[strength]})`, strength };
}

export function computerDriver(match: Match, strength: Strength, thinker: Thinker): Driver {
  const { game, facts } = match.level;
  const ms = facts.rivals && !facts.sealed ? TURN_MS : QUICK_TURN_MS;
  return {
    choose: (state, seat, answer) =>
      thinker.think(
        { kind: 'advise', game: game.id, state, seat, strength, ms },
        ({ moves }) => answer({ moves }),
        (error) => answer({ fault: error.message }),
      ),
  };
}

/** Has a driver play a seat whenever the match waits for it. Returns the function that ends this. */
export function drive(match: Match, seat: Seat, driver: Driver, onFault?: (why: string) => void): () => void {
  let cancel: (() => void) | null = null;
  const callOff = (): void => {
    cancel?.();
    cancel = null;
  };
  const act = (choice: Choice): void => {
    cancel = null;
    const refused = 'moves' in choice && match.play(seat, choice.moves) !== null;
    if (!refused && 'moves' in choice) return;
    onFault?.('fault' in choice ? choice.fault : 'it chose an illegal move');
    match.end({ reason: 'fault', seat });
  };
  const askIfDue = (): void => {
    if (!match.awaited.includes(seat)) callOff();
    else cancel ??= driver.choose(match.now.state, seat, act);
  };
  // Another seat's sealed move changes nothing that this one may know, so thinking goes on through it.
  const unlisten = match.listen((change) => {
    if (change === 'rewound') callOff();
    askIfDue();
  });
  askIfDue();
  return () => {
    unlisten();
    callOff();
    driver.stop?.();
  };
}

/** Drives every computer's seat. Returns the function that ends this. */
export function driveComputers(match: Match, thinker: Thinker): () => void {
  const stops = match.occupants.flatMap((occupant, seat) =>
    occupant.kind === 'computer'
      ? [drive(match, seat, computerDriver(match, occupant.strength, thinker))]
      : [],
  );
  return () => {
    for (const stop of stops) stop();
  };
}
