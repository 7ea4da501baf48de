import type { Seat, View } from '../../core/game.ts';
import { type Phrase, phrase } from '../../core/phrase.ts';
import { ahead, HEADINGS, type Heading } from './heading.ts';
import { headingPhrase, obstaclePhrase } from './phrases.ts';
import { picture } from './picture.ts';
import type { Plan } from './plan.ts';
import { headRole, trailRole } from './roles.ts';
import { type Arena, isOver, obstacleAt, ofSeat, type Race, sizeOf, WALL } from './state.ts';
import { status } from './status.ts';

export const view: View<Arena, Race, Plan> = {
  picture,
  status,
  legend: ({ rules, rows }) => [
    trailRole(0),
    trailRole(1),
    ...(rules === 'growing' ? ['cycles.plan'] : []),
    ...(rows.some((row) => row.includes(WALL)) ? ['cycles.wall'] : []),
    headRole(0, 'e'),
    headRole(1, 'w'),
  ],
  opening: ({ rules }) => [phrase('cycles.opening'), phrase(`cycles.opening.${rules}`)],
  describe,
  help: ({ rules }) => [
    phrase('cycles.help.goal'),
    phrase(`cycles.help.${rules}`),
    ...(rules === 'growing' ? [phrase('cycles.help.growingTip')] : []),
    phrase('cycles.help.room'),
  ],
};

function describe(race: Race, seat: Seat | null): Phrase[] {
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
