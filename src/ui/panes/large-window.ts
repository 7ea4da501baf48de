import type { Size } from '../../core/grid.ts';

const LARGE_WINDOW: Size = { width: 120, height: 38 };

/** Whether a screen has room for a taller headline and more panes. */
export function isLargeWindow({ width, height }: Size): boolean {
  return width >= LARGE_WINDOW.width && height >= LARGE_WINDOW.height;
}
