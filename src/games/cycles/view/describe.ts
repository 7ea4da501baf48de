import type { Seat } from '../../../core/game.ts';
import { sizeOf } from '../../../core/grid.ts';
import { type Phrase, phrase } from '../../../core/phrase.ts';
import { ahead, HEADINGS, type Heading } from '../heading.ts';
import { headingPhrase, obstaclePhrase } from '../phrases.ts';
import { ofSeat } from '../seats.ts';
import { isOver, obstacleAt, type Race } from '../state.ts';

export function describe(race: Race, seat: Seat | null): Phrase[] {
  const arena = race.round === 1 ? [phrase('cycles.say.arena', { ...sizeOf(race.rows) })] : [];
  const places = race.cycles.map(({ row, col, heading }, player) =>
    phrase('cycles.say.cycle', { player: player + 1, row, col, way: headingPhrase(heading) }),
  );
  if (isOver(race)) return [...arena, ...places];
  const surroundings = seat === null ? [] : HEADINGS.map((heading) => lookAlong(race, seat, heading));
  return [...arena, ...places, ...surroundings, whoseMove(race)];
}

function lookAlong(race: Race, seat: Seat, heading: Heading): Phrase {
  let cell = ahead(ofSeat(race.cycles, seat), heading);
  for (let count = 0; ; count++) {
    const obstacle = obstacleAt(race.rows, cell, seat);
    if (obstacle) {
      const values = { way: headingPhrase(heading), count, obstacle: obstaclePhrase(obstacle) };
      return phrase(count === 0 ? 'cycles.say.blocked' : 'cycles.say.clear', values);
    }
    cell = ahead(cell, heading);
  }
}

function whoseMove({ rules, round, toMove, movesLeft, sealed }: Race): Phrase {
  if (rules === 'growing') return phrase('cycles.say.turn', { round, player: toMove + 1, count: movesLeft });
  return phrase(sealed ? 'cycles.say.ready' : 'cycles.say.choose', { round });
}
