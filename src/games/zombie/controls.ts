import type { Intent, Response } from '../../core/controls.ts';
import type { Controls } from '../../core/game.ts';
import { contains, type Direction, directionTo, distance, type Position } from '../../core/grid.ts';
import { phrase } from '../../core/phrase.ts';
import { type Cell, cellAt, positionOf } from './cell.ts';
import { isWalkable, type Level, landingOf } from './level.ts';
import { advance, legalSteps } from './rules/advance.ts';
import { obstacleTo } from './rules/hero-step.ts';
import { whyBlocked } from './rules/index.ts';
import { fruitCells, heroOf, isLost, type State } from './state.ts';
import { walk } from './walk.ts';

/** A step that would lose the game, waiting to be confirmed. */
export interface Draft {
  readonly fatal: Direction;
}

const NOTHING: Response<Draft> = { moves: [], draft: null };

function isNeedlessLoss(state: State, direction: Direction): boolean {
  // No zombie bites twice in a turn.
  if (heroOf(state, state.toMove).health > state.zombies.length) return false;
  const loses = (step: Direction): boolean => isLost(advance(state, step));
  return loses(direction) && !legalSteps(state).every(loses);
}

function tryStep(state: State, draft: Draft | null, direction: Direction): Response<Draft> {
  const blocked = whyBlocked(state, direction);
  if (blocked) return { ...NOTHING, notice: blocked };
  if (draft?.fatal !== direction && isNeedlessLoss(state, direction)) {
    return { moves: [], draft: { fatal: direction }, notice: phrase('zombie.fatal', undefined, 'bad') };
  }
  return { moves: [String(direction)], draft: null };
}

function walkTo(state: State, goals: readonly Cell[]): Response<Draft> {
  const { steps, notice } = walk(state, goals);
  return { moves: steps.map(String), draft: null, notice };
}

/** A click beside her is a plain step, so the mouse can also dodge, swing and wait. */
function click(state: State, draft: Draft | null, place: Position): Response<Draft> {
  if (!contains(state.level, place)) return NOTHING;
  const here = positionOf(heroOf(state, state.toMove).cell);
  const direction = directionTo(here, place);
  if (distance(here, place) <= 1 && obstacleTo(state, direction) !== 'diagonal') {
    return tryStep(state, draft, direction);
  }
  const cell = cellAt(place.row, place.col);
  return walkTo(state, isWalkable(state.level, cell) ? [landingOf(state.level, cell)] : []);
}

function respond(state: State, _seat: number, draft: Draft | null, intent: Intent): Response<Draft> {
  if (intent.kind === 'direction') return tryStep(state, draft, intent.direction);
  if (intent.kind === 'cell') return click(state, draft, intent);
  if (intent.name === 'walk') return walkTo(state, fruitCells(state));
  return intent.name === 'confirm' && draft ? tryStep(state, draft, draft.fatal) : NOTHING;
}

export const controls: Controls<Level, State, Draft> = {
  steering: ({ directions }) => ({ directions, digits: true, letters: 'layout', wait: true }),
  commands: () => [
    { name: 'walk', keys: ['g'], label: phrase('zombie.key.walk') },
    { name: 'confirm', keys: ['enter'], label: phrase('zombie.key.confirm'), whileDrafting: true },
  ],
  respond,
};
