import type { Direction } from '../../core/grid.ts';
import { menuKeys } from '../keys/directions.ts';
import { type Binding, bind } from '../page.ts';
import type { Preferences } from '../preferences.ts';

/** Arrows, numpad and digits for these directions, under one label in the footer. */
export function arrowKeys(
  directions: readonly Direction[],
  preferences: Preferences,
  label: string,
  go: (direction: Direction) => void,
): Binding[] {
  return directions.map((direction, index) => ({
    ...bind(menuKeys(direction, preferences), index === 0 ? label : null, () => go(direction)),
    caption: '←↑↓→',
  }));
}
