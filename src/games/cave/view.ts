import type { StatusRow, View } from '../../core/game.ts';
import { type Phrase, phrase } from '../../core/phrase.ts';
import type { Ink } from '../../core/picture.ts';
import type { Cave, Room } from './cave.ts';
import { latestClue, tellClue, tellSights } from './escape/telling.ts';
import { picture } from './picture.ts';
import { type Scene, sceneOf } from './scene.ts';
import type { CaveState, Draft, EscapeState, Pace } from './state.ts';

const PACE_INKS: Readonly<Record<Pace, Ink>> = { sleeps: 'dim', rests: 'text', moves: 'danger' };

export const view: View<Cave, CaveState, Draft> = {
  picture,
  status,
  legend: (cave) =>
    cave.rules === 'classic'
      ? ['cave.player', 'cave.monster']
      : ['cave.player', 'cave.monster', 'cave.suspect', 'cave.treasure', 'cave.exit', 'cave.unexplored'],
  opening(state) {
    const { player, cave } = state;
    if (state.rules === 'classic') return [phrase('cave.opening.classic', { player, room: state.monster })];
    const heard = latestClue(state).distance === null ? [] : [tellClue(state)];
    return [
      phrase('cave.opening.escape', { rooms: cave.size, total: cave.treasures }),
      ...tellSights(state),
      ...heard,
    ];
  },
  describe,
  help: (cave) =>
    (cave.rules === 'classic'
      ? ['goal', 'move', 'monster', 'capture']
      : ['goal', 'clues', 'hunt', 'dodge']
    ).map((topic) => phrase(`cave.help.${cave.rules}.${topic}`)),
};

function status(state: CaveState): StatusRow[] {
  const turn: StatusRow = { kind: 'text', text: phrase('cave.status.turn', { turn: state.turn }) };
  if (state.rules === 'escape') return escapeStatus(state, turn);
  return [
    { kind: 'text', text: phrase('cave.status.you', { room: state.player }), ink: 'hero' },
    { kind: 'text', text: phrase('cave.status.monster', { room: state.monster }), ink: 'enemy' },
    turn,
  ];
}

function escapeStatus(state: EscapeState, turn: StatusRow): StatusRow[] {
  const most = state.cave.treasures;
  const value = most - state.treasures.length;
  const label = phrase('cave.status.treasure');
  const gauge: StatusRow = { kind: 'gauge', label, value, most, figure: `${value}/${most}`, ink: 'prize' };
  if (state.status !== 'playing') return [gauge, turn];
  const { distance } = latestClue(state);
  const pace = value === most ? 'always' : state.pace;
  const warning: StatusRow = { kind: 'text', text: phrase('cave.status.exposed'), ink: 'danger' };
  const progress: StatusRow = {
    kind: 'text',
    text: phrase('cave.status.explored', { explored: state.explored, rooms: state.cave.size }),
  };
  return [
    gauge,
    { kind: 'text', text: phrase(`cave.status.clue${distance ?? 'None'}`), ink: distance ? 'danger' : 'dim' },
    { kind: 'text', text: phrase(`cave.status.${pace}`), ink: PACE_INKS[state.pace] },
    {
      kind: 'text',
      text: phrase(state.canDodge ? 'cave.status.dodge' : 'cave.status.noDodge'),
      ink: state.canDodge ? 'good' : 'dim',
    },
    sceneOf(state).exposed.length > 0 ? warning : progress,
    turn,
  ];
}

function describe(state: CaveState): Phrase[] {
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
  const said = [...hers, phrase('cave.say.carried', { carried: total - state.treasures.length, total })];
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
