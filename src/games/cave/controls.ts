import type { Intent, Response } from '../../core/controls.ts';
import type { Controls } from '../../core/game.ts';
import { colStep, type Direction, rowStep } from '../../core/grid.ts';
import { phrase } from '../../core/phrase.ts';
import { type Cave, doorsOf, STAY } from './cave.ts';
import type { CaveState, Draft } from './state.ts';

const GO = 'go';

/** A door's command is named as its move is written. */
export function doorIntent(door: number): Intent {
  return { kind: 'command', name: String(door) };
}

export const controls: Controls<Cave, CaveState, Draft> = {
  steering: () => ({ directions: 4, digits: false, letters: 'none', wait: false }),
  commands: (cave) => [
    ...['1', '2', '3'].map((name) => ({ name, keys: [name], label: phrase('cave.key.door') })),
    {
      name: '0',
      keys: ['0', 'space'],
      label: phrase(cave.rules === 'escape' ? 'cave.key.listen' : 'cave.key.stay'),
    },
    { name: GO, keys: ['enter'], label: phrase('cave.key.go'), whileDrafting: true },
  ],
  respond(state, _seat, draft, intent) {
    if (intent.kind === 'direction') return pick(state, draft, intent.direction);
    if (intent.kind !== 'command') return { moves: [], draft };
    if (intent.name !== GO) return take(state, Number(intent.name), draft);
    return draft === null
      ? { moves: [], draft, notice: phrase('cave.pickFirst') }
      : take(state, draft, draft);
  },
};

/** Right and Down go on to the next door, Left and Up back to the one before. */
function pick({ cave, player }: CaveState, draft: Draft | null, direction: Direction): Response<Draft> {
  const doors = doorsOf(cave, player).length;
  if (doors === 0) return { moves: [], draft: null, notice: phrase('cave.noDoors', { room: player }) };
  const isOnward = (colStep(direction) || rowStep(direction)) >= 0;
  if (draft === null) return { moves: [], draft: isOnward ? 1 : doors };
  return { moves: [], draft: ((draft - 1 + (isOnward ? 1 : doors - 1)) % doors) + 1 };
}

function take(state: CaveState, door: number, draft: Draft | null): Response<Draft> {
  const isThere = door === STAY || door <= doorsOf(state.cave, state.player).length;
  if (isThere || state.rules === 'classic') return { moves: [String(door)], draft: null };
  return { moves: [], draft, notice: phrase('cave.noDoor', { door, room: state.player }) };
}
