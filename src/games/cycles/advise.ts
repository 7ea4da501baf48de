import type { Advice, Seat } from '../../core/game.ts';
import { phrase } from '../../core/phrase.ts';
import { cruise } from './engine/cruise.ts';
import { Field } from './engine/field.ts';
import { headingPhrase } from './phrases.ts';
import { ofSeat, type Race } from './state.ts';

export function advise(race: Race, seat: Seat): Advice {
  const moves = cruise(new Field(race.rows), ofSeat(race.cycles, seat), race.movesLeft);
  return {
    moves,
    hopeless: false,
    words: phrase('cycles.advice.move', { way: headingPhrase(moves[0] ?? 'n') }),
  };
}
