import type { Seat } from '../../../core/game.ts';
import { type Phrase, phrase } from '../../../core/phrase.ts';
import type { Hero, State } from '../state.ts';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** The state that a move is building. Its heroes are its own; other lists are shared until replaced. */
export interface NextState extends Writable<State> {
  heroes: Writable<Hero>[];
}

/** Where a move reports what happened. Searches pass null, and `log?.push(...)` then builds no phrase. */
export type Log = Phrase[] | null;

/** Written out field by field, because spreading here halves the solver's speed. */
export function beginNext(state: State): NextState {
  return {
    level: state.level,
    seed: state.seed,
    turn: state.turn,
    toMove: state.toMove,
    heroes: state.heroes.map(({ cell, health, dodge, swings, repellent }) => ({
      cell,
      health,
      dodge,
      swings,
      repellent,
    })),
    zombies: state.zombies,
    taken: state.taken,
    fruitLeft: state.fruitLeft,
    bites: state.bites,
  };
}

export function writableHero(next: NextState, seat: Seat): Writable<Hero> {
  return next.heroes[seat] as Writable<Hero>;
}

/** Messages speak to "you". In a team, this says which hero that is. */
export function toHero(state: State, seat: Seat, said: Phrase): Phrase {
  if (state.heroes.length === 1) return said;
  return phrase('zombie.toHero', { number: seat + 1, said }, said.tone);
}

/** The theme's word for a kind of piece. */
export function nameOf(kind: string): Phrase {
  return phrase(`zombie.called.${kind}`);
}
