import type { Cell } from '../cell.ts';
import { biteZone, judgeSteps, laneCells } from '../danger.ts';
import { landingOf } from '../level.ts';
import { heroOf, isOver, type State, seatAt, type Zombie } from '../state.ts';

export type Warning = 'bite' | 'lane';

/** A position, indexed for drawing cell by cell. */
export interface Survey {
  zombieOn(cell: Cell): Zombie | undefined;
  /** Why the hero to move should not step here. Under classic rules only lanes are told. */
  warningAt(cell: Cell): Warning | null;
}

export function survey(state: State): Survey {
  const zombies = new Map<Cell, Zombie>();
  for (const zombie of state.zombies) zombies.set(zombie.cell, zombie);
  const zombieOn = (cell: Cell): Zombie | undefined => zombies.get(cell);
  if (isOver(state)) return { zombieOn, warningAt: () => null };

  const lanes = laneCells(state);
  const isEmpty = (cell: Cell): boolean => !zombies.has(cell) && seatAt(state, cell) < 0;
  if (state.level.rules === 'classic') {
    return { zombieOn, warningAt: (cell) => (lanes.has(cell) && !zombies.has(cell) ? 'lane' : null) };
  }

  const zone = biteZone(state);
  const verdicts = judgeSteps(state);
  const protectedNow = heroOf(state, state.toMove).repellent > 0;

  function warningAt(cell: Cell): Warning | null {
    // The steps open to her are played out, so dodges, pickups and the last fruit are all allowed for.
    const bitten = verdicts.get(cell);
    if (bitten !== undefined) return bitten ? kindOfBite(cell) : null;
    if (protectedNow || !isEmpty(cell)) return null;
    const landing = landingOf(state.level, cell);
    return lanes.has(landing) || zone[landing] === 1 ? kindOfBite(landing) : null;
  }

  function kindOfBite(cell: Cell): Warning {
    return lanes.has(cell) ? 'lane' : 'bite';
  }

  return { zombieOn, warningAt };
}
