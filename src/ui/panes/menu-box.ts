import type { Surface } from '../../terminal/surface.ts';
import type { Skin } from '../themes/skin.ts';
import { drawFrame, drawParagraph } from './frame.ts';
import type { Menu, MenuItem } from './menu.ts';

const WIDTH = 58;
const ABOUT_HEIGHT = 2;

/** A short menu in the middle of the screen, with a sentence or two under it. */
export function drawMenuBox<Item extends MenuItem>(
  surface: Surface,
  skin: Skin,
  box: { title: string; menu: Menu<Item>; about: string; urgent?: boolean },
): void {
  const rows = box.menu.items.length;
  const inside = drawFrame(surface.middle(WIDTH, rows + ABOUT_HEIGHT + 5), skin, box.title).inset(1, 2);
  box.menu.draw(inside.region(0, 0, inside.width, rows), skin);
  drawParagraph(inside.inset(0, 2), rows + 1, box.about, box.urgent ? skin.pen.heading : skin.pen.dim);
}
