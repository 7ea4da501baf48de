import { createDice, roll } from '../../../core/dice.ts';
import type { Step } from '../../../core/game.ts';
import { phrase } from '../../../core/phrase.ts';
import { allRooms, type Cave, joinedTo, MOST_DOORS, partsOf, type Room, through } from '../level.ts';
import { type ClassicState, extendTrail } from '../state.ts';
import { tellStep } from './events.ts';

// Who rolls. Stored games depend on these numbers.
const DEALER = 0;
const MONSTER = 1;

export function startClassic(cave: Cave, seed: number): ClassicState {
  const dice = createDice(seed, DEALER);
  const companionOf = (room: Room): Room => {
    const choices = [joinedTo(cave, room), allRooms(cave)].map((rooms) =>
      rooms.filter((other) => other !== room),
    );
    return dice.pick(choices.find((rooms) => rooms.length > 0) ?? [room]);
  };
  const anyRoom = (): Room => {
    const joined = partsOf(cave).flatMap((part) => (part.length > 1 ? part : []));
    return dice.pick(joined.length > 0 ? joined : allRooms(cave));
  };
  const player = cave.player ?? (cave.monster === null ? anyRoom() : companionOf(cave.monster));
  const monster = cave.monster ?? companionOf(player);
  const trail = [{ room: player, explored: cave.size }];
  return { rules: 'classic', cave, seed, turn: 0, player, monster, status: 'playing', trail };
}

export function playClassic(state: ClassicState, door: number): Step<ClassicState> {
  const { cave } = state;
  const player = through(cave, state.player, door);
  const monster = through(cave, state.monster, roll(state.seed, state.turn, MONSTER, MOST_DOORS + 1));
  const next: ClassicState = {
    ...state,
    turn: state.turn + 1,
    player,
    monster,
    status: player === monster ? 'lost' : 'playing',
    trail: extendTrail(state.trail, { room: player, explored: cave.size }),
  };
  const hers = tellStep(cave, state.player, door);
  const its = phrase(monster === state.monster ? 'cave.monsterStays' : 'cave.monsterGoes', { room: monster });
  const events = [phrase('cave.both', { first: hers, second: its })];
  if (player === monster) events.push(phrase('cave.captured', { room: player }, 'bad'));
  else if (player === state.monster && monster === state.player)
    events.push(phrase('cave.passed', {}, 'good'));
  return { ok: true, state: next, events };
}
