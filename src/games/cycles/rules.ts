import type { Json, Outcome, Rules, Seat, Step } from '../../core/game.ts';
import type { Position } from '../../core/grid.ts';
import { type Phrase, phrase } from '../../core/phrase.ts';
import { ahead, HEADINGS, type Heading, headingOfMove } from './heading.ts';
import { type Arena, HEADS } from './level.ts';
import { crashPhrases, headingPhrase } from './phrases.ts';
import { ofSeat, type Pair, rivalOf, SEATS, withSeat } from './seats.ts';
import { isOver, type Obstacle, obstacleAt, type Race, trailLetter } from './state.ts';

export const rules: Rules<Arena, Race> = {
  start: (arena, seed) => ({
    ...arena,
    seed,
    round: 1,
    toMove: 0,
    movesLeft: 1,
    ridden: [0, 0],
    sealed: null,
    crashes: [null, null],
  }),
  seatsToMove,
  legalMoves: (race) => (isOver(race) ? [] : HEADINGS),
  apply,
  outcome,
  toJson,
};

function seatsToMove(race: Race): readonly Seat[] {
  if (isOver(race)) return [];
  return race.rules === 'simultaneous' && race.toMove === 0 ? SEATS : [race.toMove];
}

function apply(race: Race, move: string): Step<Race> {
  const heading = headingOfMove(move, ofSeat(race.cycles, race.toMove).heading);
  if (!heading) return { ok: false, reason: phrase('cycles.noSuchMove', { move }) };
  if (race.rules === 'growing') return moveAlone(race, heading);
  if (race.sealed) return moveTogether(race, [race.sealed, heading]);
  return { ok: true, state: { ...race, sealed: heading, toMove: 1 }, events: [] };
}

function moveAlone(race: Race, heading: Heading): Step<Race> {
  const seat = race.toMove;
  const moved = ride(race, seat, heading);
  if (isOver(moved)) return finish(moved);
  if (race.movesLeft > 1) return { ok: true, state: { ...moved, movesLeft: race.movesLeft - 1 }, events: [] };
  const round = seat === 0 ? race.round : race.round + 1;
  const rode = phrase('cycles.rode', { player: seat + 1, count: race.round });
  return { ok: true, state: { ...moved, round, toMove: rivalOf(seat), movesLeft: round }, events: [rode] };
}

function moveTogether(race: Race, headings: Pair<Heading>): Step<Race> {
  const first = ahead(race.cycles[0], headings[0]);
  const second = ahead(race.cycles[1], headings[1]);
  const meet = first.row === second.row && first.col === second.col;
  let moved: Race = { ...race, sealed: null, toMove: 0 };
  const events: Phrase[] = [];
  for (const seat of SEATS) {
    // Judged on the board as it was, so that neither seat moves first.
    const crash = obstacleAt(race.rows, seat === 0 ? first : second, seat) ?? (meet ? 'cycle' : null);
    const heading = headings[seat];
    moved = crash ? wreck(moved, seat, heading, crash) : advance(moved, seat, heading);
    if (heading !== race.cycles[seat].heading) {
      events.push(phrase('cycles.turned', { player: seat + 1, way: headingPhrase(heading) }));
    }
  }
  return isOver(moved) ? finish(moved) : { ok: true, state: { ...moved, round: race.round + 1 }, events };
}

function finish(race: Race): Step<Race> {
  return { ok: true, state: { ...race, movesLeft: 0 }, events: crashPhrases(race) };
}

/** One cycle's move, with no regard to whose turn it is. */
export function ride(race: Race, seat: Seat, heading: Heading): Race {
  const crash = obstacleAt(race.rows, ahead(ofSeat(race.cycles, seat), heading), seat);
  return crash ? wreck(race, seat, heading, crash) : advance(race, seat, heading);
}

function advance(race: Race, seat: Seat, heading: Heading): Race {
  const from = ofSeat(race.cycles, seat);
  const to = ahead(from, heading);
  const rows = [...race.rows];
  write(rows, from, trailLetter(seat, heading));
  write(rows, to, ofSeat(HEADS, seat));
  return {
    ...race,
    rows,
    cycles: withSeat(race.cycles, seat, { ...to, heading }),
    ridden: withSeat(race.ridden, seat, ofSeat(race.ridden, seat) + 1),
  };
}

function wreck(race: Race, seat: Seat, heading: Heading, crash: Obstacle): Race {
  return {
    ...race,
    cycles: withSeat(race.cycles, seat, { ...ofSeat(race.cycles, seat), heading }),
    crashes: withSeat(race.crashes, seat, crash),
  };
}

function write(rows: string[], { row, col }: Position, letter: string): void {
  const text = rows[row] ?? '';
  rows[row] = text.slice(0, col) + letter + text.slice(col + 1);
}

function outcome(race: Race): Outcome | null {
  if (!isOver(race)) return null;
  const winner = SEATS.find((seat) => race.crashes[seat] === null);
  if (winner === undefined) return { status: 'draw', winner: null, summary: crashPhrases(race), score: null };
  const turns = race.ridden[winner];
  return {
    status: 'won',
    winner,
    summary: [...crashPhrases(race), phrase('cycles.outlasted', { player: winner + 1, count: turns })],
    score: { faults: 0, turns, stars: null },
  };
}

function toJson(race: Race, cutShort = false): Json {
  const winner = outcome(race)?.winner ?? null;
  return {
    players: race.cycles.map(({ row, col, heading }) => ({ row, col, heading })),
    toMove: race.toMove + 1,
    movesLeft: cutShort ? 0 : race.movesLeft,
    winner: winner === null ? null : winner + 1,
    round: race.round,
  };
}
