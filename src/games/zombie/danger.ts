import { type Direction, STAY } from '../../core/grid.ts';
import { type Cell, gap, neighbour } from './cell.ts';
import { isWalkable } from './level.ts';
import { reachOf } from './pieces.ts';
import { afterZombies, legalSteps } from './rules/advance.ts';
import { laneOf, type Mood, moodOf, nearestSeat } from './rules/zombie-mind.ts';
import { heroOf, isOver, type State, type Zombie } from './state.ts';

/** Whether the hero to move is bitten this turn if she steps this way, and any others after her wait. */
export function getsBitten(state: State, direction: Direction): boolean {
  const before = heroOf(state, state.toMove);
  const after = afterZombies(state, direction);
  const healed = state.fruitLeft - after.fruitLeft;
  return heroOf(after, state.toMove).health < before.health + healed;
}

/** For each cell that she can step on now, her own included: whether that gets her bitten. */
export function judgeSteps(state: State): Map<Cell, boolean> {
  if (isOver(state)) return new Map();
  const { cell } = heroOf(state, state.toMove);
  return new Map(legalSteps(state).map((step) => [neighbour(cell, step), getsBitten(state, step)]));
}

/** Whether a zombie could bite this cell from where it stands. */
export function threatens(zombie: Zombie, cell: Cell): boolean {
  return zombie.stun === 0 && zombie.lane === STAY && gap(zombie.cell, cell) <= reachOf(zombie.kind);
}

/** Every cell of a marked lane where a hero could stand. */
export function laneCells(state: State): Set<Cell> {
  const chargers = state.zombies.filter(({ lane }) => lane !== STAY);
  const cells = chargers.flatMap((charger) => laneOf(state, charger));
  return new Set(cells.filter((cell) => isWalkable(state.level, cell)));
}

/** What the zombie will do if the heroes stay where they are. Only for a game that is not over. */
export function currentMood(state: State, zombie: Zombie): Mood {
  return moodOf(state, zombie, heroOf(state, nearestSeat(state, zombie.cell)));
}

export function isHostile(mood: Mood): boolean {
  return mood === 'hunting' || mood === 'biting' || mood === 'aiming' || mood === 'rushing';
}

/** Whether some zombie is after the hero whose move it is. */
export function isHunted(state: State): boolean {
  return state.zombies.some(
    (zombie) => nearestSeat(state, zombie.cell) === state.toMove && isHostile(currentMood(state, zombie)),
  );
}
