import type { Response } from '../../core/controls.ts';
import type { Controls } from '../../core/game.ts';
import { type Direction, FOUR_DIRECTIONS, type Size } from '../../core/grid.ts';
import { phrase } from '../../core/phrase.ts';
import { type Cave, doorsOf, STAY } from './level.ts';
import type { CaveState, Draft } from './state.ts';
import { doorwaysIn } from './view/picture.ts';

const GO = 'go';

export const controls: Controls<Cave, CaveState, Draft> = {
  steering: () => ({ directions: 4, digits: false, letters: 'none', wait: false }),
  commands: () => [
    ...['1', '2', '3'].map((name) => ({ name, keys: [name], label: phrase('cave.key.door') })),
    { name: GO, keys: ['enter'], label: phrase('cave.key.go'), whileDrafting: true },
    { name: '0', keys: ['0', 'space'], label: phrase('cave.key.stay') },
  ],
  respond(state, _seat, draft, intent) {
    if (intent.kind === 'direction') return pick(state, draft, intent.direction, intent.pane);
    if (intent.kind !== 'command') return { moves: [], draft };
    if (intent.name !== GO) return take(state, Number(intent.name), draft);
    return draft === null
      ? { moves: [], draft, notice: phrase('cave.pickFirst') }
      : take(state, draft, draft);
  },
};

/** An arrow picks a door on that side of her room, and pressed again, the next on that side. */
function pick(state: CaveState, draft: Draft | null, direction: Direction, pane?: Size): Response<Draft> {
  const all = doorsOf(state.cave, state.player).map((_, index) => index + 1);
  if (all.length === 0)
    return { moves: [], draft: null, notice: phrase('cave.noDoors', { room: state.player }) };
  const drawn = pane ? doorwaysIn(state, pane) : [];
  const way = FOUR_DIRECTIONS.indexOf(direction);
  const facing = drawn.filter((doorway) => doorway.way === way).map(({ door }) => door as number);
  // With no map to point at, any arrow goes through the doors in turn.
  const choices = drawn.length === all.length ? facing : all;
  if (choices.length === 0) return { moves: [], draft, notice: phrase('cave.noDoorThatWay') };
  return { moves: [], draft: choices[(choices.indexOf(draft ?? STAY) + 1) % choices.length] as number };
}

function take(state: CaveState, door: number, draft: Draft | null): Response<Draft> {
  const isThere = door === STAY || door <= doorsOf(state.cave, state.player).length;
  if (isThere || state.rules === 'classic') return { moves: [String(door)], draft: null };
  return { moves: [], draft, notice: phrase('cave.noDoor', { door, room: state.player }) };
}
