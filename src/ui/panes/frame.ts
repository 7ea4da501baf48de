import blessed from 'blessed';
import { inert, truncate, wrap } from '../../core/text.ts';
import { type Pen, styleOf } from '../../terminal/pen.ts';
import type { Surface, Widget } from '../../terminal/surface.ts';
import type { Skin } from '../themes/skin.ts';

/** Making a blessed box, or giving one a new width, costs as much as the rest of a frame. So a few are kept. */
const boxesByWidth = new Map<number, Widget>();
const MOST_BOXES = 32;

function boxFor({ screen, width }: Surface): Widget {
  const known = boxesByWidth.get(width);
  if (known) return known;
  if (boxesByWidth.size >= MOST_BOXES) boxesByWidth.clear();
  const box = blessed.box({ screen, border: 'line' });
  // It draws only its border, since the inside is clear already. The screen keeps no hold on it.
  Object.assign(box, { _noFill: true, parent: screen, detached: false });
  boxesByWidth.set(width, box);
  return box;
}

/** Draws a titled border round a cleared surface, and returns the inside. */
export function drawFrame(surface: Surface, skin: Skin, title = ''): Surface {
  const { row: top, col: left, width, height } = surface.rect;
  const box = boxFor(surface);
  Object.assign(box.position, { top, left, width, height });
  box.style.border = styleOf(skin.pen.dim);
  box.render();
  if (title !== '') surface.text(0, 1, ` ${truncate(inert(title), surface.width - 4)} `, skin.pen.heading);
  return surface.inset(1, 1);
}

/** Writes a note into the right end of a frame's bottom border. */
export function drawFootnote(surface: Surface, note: string, pen: Pen): void {
  if (note !== '') surface.inset(0, 1).rightAligned(surface.height - 1, ` ${note} `, pen);
}

/** Wraps text from a row down. Returns the row after it. */
export function drawParagraph(surface: Surface, row: number, text: string, pen: Pen): number {
  const lines = wrap(inert(text), surface.width);
  for (const [index, line] of lines.entries()) surface.text(row + index, 0, line, pen);
  return row + lines.length;
}
