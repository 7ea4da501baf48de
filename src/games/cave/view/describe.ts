import { type Phrase, phrase } from '../../../core/phrase.ts';
import type { Room } from '../level.ts';
import { tellClue } from '../rules/events.ts';
import type { CaveState } from '../state.ts';
import { treasuresCarried } from '../state.ts';
import { type Scene, sceneOf } from './scene.ts';

export function describe(state: CaveState): Phrase[] {
  const scene = sceneOf(state);
  const hers = [phrase('cave.say.you', { room: state.player }), ...describeDoors(scene, state.player)];
  if (state.rules === 'classic') {
    return [
      ...hers,
      phrase('cave.say.monster', { room: state.monster }),
      ...describeDoors(scene, state.monster),
    ];
  }
  const total = state.cave.treasures;
  const said = [...hers, phrase('cave.say.carried', { carried: treasuresCarried(state), total })];
  for (const room of scene.treasures) said.push(phrase('cave.say.treasure', { room }));
  if (scene.exit !== null) said.push(phrase('cave.say.exit', { room: scene.exit }));
  if (scene.monster !== null) said.push(phrase('cave.say.monster', { room: scene.monster }));
  if (state.status !== 'playing') return said;
  if (scene.suspects.length > 0) said.push(phrase('cave.say.suspects', { rooms: scene.suspects.join(', ') }));
  said.push(tellClue(state), phrase(`cave.say.${state.pace}`));
  for (const room of scene.exposed) said.push(phrase('cave.say.exposed', { room }));
  return state.canDodge ? [...said, phrase('cave.say.dodge')] : said;
}

function describeDoors({ chart }: Scene, room: Room): Phrase[] {
  const doors = chart.neighbours(room);
  if (doors.length === 0) return [phrase('cave.noDoors', { room })];
  return doors.map((to, index) =>
    phrase(chart.isExplored(to) ? 'cave.say.door' : 'cave.say.newDoor', { door: index + 1, room: to }),
  );
}
