import { type Phrase, phrase } from '../../../core/phrase.ts';
import { type Cave, doorsOf, type Room, STAY } from '../level.ts';
import type { EscapeState } from '../state.ts';
import { latestClue } from '../state.ts';

export function tellStep(cave: Cave, room: Room, door: number): Phrase {
  if (door === STAY) return phrase('cave.stayed', { room });
  const to = doorsOf(cave, room)[door - 1];
  if (to === undefined) return phrase('cave.stayedAtWall', { door });
  return phrase(to === room ? 'cave.looped' : 'cave.went', { door, room: to });
}

/** One turn's events in the dark, as she lives them. */
export function tellTurn(before: EscapeState, door: number, after: EscapeState): Phrase[] {
  const room = after.player;
  const step = door === STAY ? phrase('cave.listened', { room }) : tellStep(before.cave, before.player, door);
  if (after.status === 'lost') {
    const walkedIn = before.monster === room;
    return [step, phrase(walkedIn ? 'cave.walkedIn' : 'cave.captured', { room }, 'bad')];
  }
  const events = [step];
  if (after.dodges > before.dodges) events.push(phrase('cave.dodged', {}, 'good'));
  if (after.status === 'won') return [...events, phrase('cave.escaped', {}, 'good')];

  if (after.explored > before.explored) events.push(...tellSights(after));
  const left = after.treasures.length;
  if (left < before.treasures.length) {
    events.push(phrase(left === 0 ? 'cave.tookLast' : 'cave.took', { left }, 'good'));
    if (left === 0) events.push(phrase('cave.enraged', {}, 'bad'));
    else if (before.pace === 'sleeps') events.push(phrase('cave.woke', {}, 'bad'));
  } else if (room === after.exit && room !== before.player) events.push(phrase('cave.notYet', { left }));
  if (latestClue(after).distance !== null || door === STAY) events.push(tellClue(after));
  return events;
}

/** Treasure and daylight show through a tunnel. */
export function tellSights({ cave, player, treasures, exit, ranks }: EscapeState): Phrase[] {
  const doors = doorsOf(cave, player);
  return [...new Set(doors)].flatMap((room) => {
    const place = { door: doors.indexOf(room) + 1, room };
    if (treasures.includes(room)) return [phrase('cave.glint', place, 'good')];
    return room === exit && ranks[room] === 0 ? [phrase('cave.daylight', place, 'good')] : [];
  });
}

export function tellClue(state: EscapeState): Phrase {
  const { distance, via } = latestClue(state);
  if (distance === null) return phrase('cave.quiet');
  const sound = phrase(state.pace === 'sleeps' ? 'cave.sound.asleep' : 'cave.sound.awake');
  const away = phrase(distance === 1 ? 'cave.away.one' : 'cave.away.two');
  const invitesListening = state.pace === 'sleeps' && distance === 1;
  if (via === null)
    return phrase(invitesListening ? 'cave.heardAsleep' : 'cave.heard', { sound, away }, 'bad');
  const door = doorsOf(state.cave, state.player).indexOf(via) + 1;
  return phrase('cave.heardAtDoor', { sound, away, door }, 'bad');
}
