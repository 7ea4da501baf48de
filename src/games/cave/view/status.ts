import type { StatusRow } from '../../../core/game.ts';
import { phrase } from '../../../core/phrase.ts';
import type { Ink } from '../../../core/picture.ts';
import type { CaveState, EscapeState, Pace } from '../state.ts';
import { latestClue, treasuresCarried } from '../state.ts';
import { sceneOf } from './scene.ts';

const PACE_INKS: Readonly<Record<Pace, Ink>> = { sleeps: 'dim', rests: 'text', moves: 'danger' };

export function status(state: CaveState): StatusRow[] {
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
  const value = treasuresCarried(state);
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
