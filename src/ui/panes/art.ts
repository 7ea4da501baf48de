import type { Ink } from '../../core/picture.ts';
import { textWidth } from '../../core/text.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { Skin } from '../themes/skin.ts';
import type { Art } from '../themes/theme.ts';

/** Centres one frame, or the last if there are too few. All frames share one corner, so nothing jumps. */
export function drawArt(surface: Surface, skin: Skin, art: Art, frame = Number.POSITIVE_INFINITY): void {
  const width = Math.max(0, ...art.frames.flat().map(textWidth));
  const height = Math.max(0, ...art.frames.map((rows) => rows.length));
  const stage = surface.middle(width, height);
  const rows = art.frames[Math.min(frame, art.frames.length - 1)] ?? [];
  for (const [row, text] of rows.entries()) stage.text(row, 0, text, skin.pen[art.ink as Ink]);
}
