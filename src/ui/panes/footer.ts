import { textWidth } from '../../core/text.ts';
import { stamp } from '../../terminal/stamp.ts';
import type { Surface } from '../../terminal/surface.ts';
import { captionOf } from '../keys/caption.ts';
import type { Binding } from '../page.ts';
import type { Skin } from '../themes/skin.ts';

const GAP = 2;

/** Lists the keys along the bottom, on as many lines as they need. Returns the surface above them. */
export function drawFooter(surface: Surface, skin: Skin, bindings: readonly Binding[]): Surface {
  const items: { row: number; col: number; caption: string; label: string }[] = [];
  let row = 0;
  let col = 1;
  for (const { keys, label, caption = captionOf(keys[0] ?? '') } of bindings) {
    if (label === null) continue;
    const width = textWidth(caption) + 1 + textWidth(label);
    if (col > 1 && col + width > surface.width) [row, col] = [row + 1, 1];
    items.push({ row, col, caption, label });
    col += width + GAP;
  }
  const top = surface.height - row - 1;
  const footer = surface.region(top, 0);
  stamp(
    footer,
    skin,
    `footer ${items.map(({ caption, label }) => `${caption}\t${label}`).join('\n')}`,
    () => {
      for (const item of items) {
        const end = footer.text(item.row, item.col, item.caption, skin.pen.heading);
        footer.text(item.row, end + 1, item.label, skin.pen.text);
      }
    },
  );
  return surface.region(0, 0, surface.width, top);
}
