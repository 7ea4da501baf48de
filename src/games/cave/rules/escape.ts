import { roll } from '../../../core/dice.ts';
import type { Step } from '../../../core/game.ts';
import { phrase } from '../../../core/phrase.ts';
import { type Cave, distancesFrom, doorsOf, neighboursIn, type Room, STAY, through } from '../level.ts';
import { type Clue, type EscapeState, extendTrail, type Pace } from '../state.ts';
import { deal } from './deal.ts';
import { tellTurn } from './events.ts';

/** Who rolls. Stored games depend on this number. */
const MONSTER = 1;
/** How many tunnels away the monster can follow her scent. */
export const SCENT = 6;
export const EARSHOT = 2;
const CLUES_KEPT = 16;

export function startEscape(cave: Cave, seed: number): EscapeState {
  const dealt = deal(cave, seed);
  const unexplored: EscapeState = {
    ...dealt,
    rules: 'escape',
    cave,
    seed,
    turn: 0,
    status: 'playing',
    pace: 'sleeps',
    canDodge: false,
    dodges: 0,
    ranks: new Uint16Array(cave.size + 1),
    explored: 0,
    exploredInPeace: 0,
    trail: [],
    snores: [],
    clues: [],
  };
  return takeNotes(unexplored, 'sleeps', false);
}

export function playEscape(state: EscapeState, door: number): Step<EscapeState> {
  const { cave } = state;
  if (door > doorsOf(cave, state.player).length) {
    return { ok: false, reason: phrase('cave.noDoor', { door, room: state.player }) };
  }
  const player = through(cave, state.player, door);
  const meets = player === state.monster;
  const passes = meets && state.canDodge;
  const caught = meets && !passes;
  const finds = !caught && state.treasures.includes(player);
  const treasures = finds ? state.treasures.filter((room) => room !== player) : state.treasures;
  const escapes = !caught && treasures.length === 0 && player === state.exit;

  let monster = passes ? state.player : state.monster;
  if (state.pace === 'moves' && !meets && !escapes) monster = hunt(state, player);
  const unlessCaught = escapes ? 'won' : 'playing';
  const moved: EscapeState = {
    ...state,
    turn: state.turn + 1,
    player,
    monster,
    treasures,
    status: player === monster ? 'lost' : unlessCaught,
    pace: nextPace(passes ? 'moves' : state.pace, cave.treasures - treasures.length, cave.treasures),
    canDodge: finds || (state.canDodge && !passes),
    dodges: state.dodges + Number(passes),
  };
  const next = takeNotes(moved, passes ? 'passes' : state.pace, door === STAY);
  return { ok: true, state: next, events: tellTurn(state, door, next) };
}

export function nextPace(last: Pace, carried: number, total: number): Pace {
  if (carried === 0) return 'sleeps';
  return carried < total && last === 'moves' ? 'rests' : 'moves';
}

/** One tunnel nearer to her, by a rolled door where several would do. Off the scent, any door will. */
function hunt({ cave, monster, seed, turn }: EscapeState, player: Room): Room {
  const scent = distancesFrom(player, neighboursIn(cave), SCENT);
  const distance = scent.get(monster);
  const doors = doorsOf(cave, monster);
  const choices = distance === undefined ? doors : doors.filter((room) => scent.get(room) === distance - 1);
  return choices[roll(seed, turn, MONSTER, choices.length)] ?? monster;
}

/** Adds her room and what she senses there to what she knows. */
function takeNotes(state: EscapeState, after: Clue['after'], listens: boolean): EscapeState {
  const room = state.player;
  const isNew = state.ranks[room] === 0;
  const explored = state.explored + Number(isNew);
  const clue = sense(state, after, listens);
  const inPeace = after === 'sleeps';
  const isNews = listens || !state.snores.some((snore) => snore.room === room);
  const notesSnore = inPeace && clue.distance !== null && isNews;
  return {
    ...state,
    ranks: isNew ? state.ranks.with(room, explored) : state.ranks,
    explored,
    exploredInPeace: inPeace ? explored : state.exploredInPeace,
    snores: notesSnore ? [...state.snores.filter((snore) => snore.room !== room), clue] : state.snores,
    clues: [...state.clues.slice(1 - CLUES_KEPT), clue],
    trail: extendTrail(state.trail, { room, explored }),
  };
}

function sense({ cave, player: room, monster }: EscapeState, after: Clue['after'], listens: boolean): Clue {
  const doors = doorsOf(cave, room);
  const nextDoor = doors.includes(monster);
  const via = nextDoor ? monster : doors.find((next) => doorsOf(cave, next).includes(monster));
  if (via === undefined) return { room, distance: null, via: null, after };
  return { room, distance: nextDoor ? 1 : EARSHOT, via: listens || after === 'passes' ? via : null, after };
}
