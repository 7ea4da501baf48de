import { type Direction, EIGHT_DIRECTIONS, STAY } from '../../../core/grid.ts';
import { type Cell, neighbour, opposite } from '../cell.ts';
import { biteZone, currentMood, judgeSteps, laneCells } from '../danger.ts';
import { landingOf } from '../level.ts';
import { isBareFloor, rolledStep } from '../rules/zombie-mind.ts';
import { heroOf, isOver, type State, seatAt, type Zombie } from '../state.ts';

export type Warning = 'bite' | 'lane';

/** A position, indexed for drawing cell by cell. */
export interface Survey {
  zombieOn(cell: Cell): Zombie | undefined;
  /** Why the hero to move should not step here. Under classic rules only lanes are told. */
  warningAt(cell: Cell): Warning | null;
  /** Whether a wanderer is about to step here. */
  hasFootprint(cell: Cell): boolean;
}

/** A wanderer's next step. Classic rules hide it, and a roll into something that cannot move is no step. */
export function shownStep(state: State, zombie: Zombie): Direction {
  if (state.level.rules === 'classic') return STAY;
  const step = rolledStep(state, zombie);
  return isBareFloor(state, neighbour(zombie.cell, step)) ? step : STAY;
}

export function survey(state: State): Survey {
  const zombies = new Map<Cell, Zombie>();
  for (const zombie of state.zombies) zombies.set(zombie.cell, zombie);
  const bare: Survey = {
    zombieOn: (cell) => zombies.get(cell),
    warningAt: () => null,
    hasFootprint: () => false,
  };
  if (isOver(state)) return bare;

  const lanes = laneCells(state);
  if (state.level.rules === 'classic') {
    return { ...bare, warningAt: (cell) => (lanes.has(cell) && !zombies.has(cell) ? 'lane' : null) };
  }

  const zone = biteZone(state);
  const verdicts = judgeSteps(state);
  // On the repellent's last turn the far cells are shaded again: she cannot reach them before it wears off.
  const repels = heroOf(state, state.toMove).repellent > 1;
  const kindOfBite = (cell: Cell): Warning => (lanes.has(cell) ? 'lane' : 'bite');

  function warningAt(cell: Cell): Warning | null {
    // The steps open to her are played out, so dodges, pickups and the last fruit are all allowed for.
    const bitten = verdicts.get(cell);
    if (bitten !== undefined) return bitten ? kindOfBite(cell) : null;
    if (repels || zombies.has(cell) || seatAt(state, cell) >= 0) return null;
    const landing = landingOf(state.level, cell);
    return lanes.has(landing) || zone[landing] === 1 ? kindOfBite(landing) : null;
  }

  function comesFrom(cell: Cell, step: Direction): boolean {
    const zombie = zombies.get(neighbour(cell, opposite(step)));
    return (
      zombie !== undefined && currentMood(state, zombie) === 'wandering' && shownStep(state, zombie) === step
    );
  }

  // Every wanderer's neighbours are in the zone, which spares most cells the search.
  const hasFootprint = (cell: Cell): boolean =>
    zone[cell] === 1 && EIGHT_DIRECTIONS.some((step) => comesFrom(cell, step));
  return { ...bare, warningAt, hasFootprint };
}
