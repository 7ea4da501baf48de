import { clamp, distance } from '../../core/grid.ts';
import type { GridPicture, Tile } from '../../core/picture.ts';
import { backgroundOf, foregroundOf, makePen, type Pen, withBackground } from '../../terminal/pen.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { Skin } from '../themes/skin.ts';
import type { CellSize, Viewport } from './viewport.ts';

const SHADINGS = '░▒▓:';
/** More would hide the border and say nothing. */
const MOST_BEACONS = 24;

/** The cells in view, on a surface that is just their size. It draws only the tiles that have changed. */
export class GridPane {
  private readonly surface: Surface;
  private readonly skin: Skin;
  private readonly view: Viewport;
  private readonly shown: (Tile | null)[];

  constructor(surface: Surface, skin: Skin, view: Viewport) {
    this.surface = surface;
    this.skin = skin;
    this.view = view;
    this.shown = new Array(view.width * view.height).fill(null);
  }

  draw(picture: GridPicture): void {
    const { surface, skin, view, shown } = this;
    const { width, height } = view.cell;
    if (height < 1) {
      drawHalfBlocks(surface, skin, picture, view);
      return;
    }
    for (let row = 0, index = 0; row < view.height; row++) {
      for (let col = 0; col < view.width; col++, index++) {
        const tile = picture.tileAt(view.row + row, view.col + col);
        if (tile === shown[index]) continue;
        shown[index] = tile;
        if (tile) drawTile(surface, skin, tile, row * height, col * width, width);
        else clearTile(surface, row * height, col * width, view.cell);
      }
    }
  }
}

function clearTile(surface: Surface, top: number, left: number, { width, height }: CellSize): void {
  for (let row = top; row < top + height; row++) {
    for (let col = left; col < left + width; col++) surface.put(row, col, ' ', surface.paper);
  }
}

function drawTile(surface: Surface, skin: Skin, tile: Tile, row: number, col: number, width: number): void {
  const glyph = skin.glyph(tile.role);
  const mark = tile.mark === undefined ? undefined : skin.glyph(tile.mark);
  const tint = tile.tint && skin.tints?.[tile.tint];
  const pen = tinted(glyph.pen, tint);
  const first = glyph.text[0] ?? ' ';
  const second = mark?.text[0] ?? glyph.text[1] ?? ' ';
  const secondPen = mark ? tinted(mark.pen, tint) : pen;
  if (width <= 2) {
    surface.put(row, col, first, pen);
    if (width > 1) surface.put(row, col + 1, second, secondPen);
    return;
  }
  // A wall or a shading covers all of a large cell. Anything else stands in the middle.
  const shaded = mark !== undefined && SHADINGS.includes(second);
  const solid = first === glyph.text[1] ? first : ' ';
  const filler = shaded ? second : solid;
  for (let place = 0; place < width * 2; place++) {
    surface.put(row + Math.floor(place / width), col + (place % width), filler, shaded ? secondPen : pen);
  }
  surface.put(row, col + 1, first, pen);
  surface.put(row, col + 2, second, secondPen);
}

function tinted(pen: Pen, tint: number | undefined): Pen {
  return tint === undefined ? pen : withBackground(pen, tint);
}

function drawHalfBlocks(surface: Surface, skin: Skin, picture: GridPicture, view: Viewport): void {
  const paper = backgroundOf(skin.pen.text);
  const colourAt = (row: number, col: number): number => {
    const tile = row < view.height ? picture.tileAt(view.row + row, view.col + col) : null;
    const glyph = tile && skin.glyph(tile.role);
    return glyph && glyph.text.trim() !== '' ? foregroundOf(glyph.pen) : paper;
  };
  for (let row = 0; row < view.height; row += 2) {
    for (let col = 0; col < view.width; col++) {
      const upper = colourAt(row, col);
      const lower = colourAt(row + 1, col);
      if (upper === paper && lower === paper) surface.put(row / 2, col, ' ', surface.paper);
      else if (upper === lower) surface.put(row / 2, col, '█', makePen(upper, paper));
      else if (upper === paper) surface.put(row / 2, col, '▄', makePen(lower, paper));
      else surface.put(row / 2, col, '▀', makePen(upper, lower));
    }
  }
}

/** Points from the border, which lies one cell round `edge`'s inside, to what is out of sight. */
export function drawBeacons(edge: Surface, skin: Skin, picture: GridPicture, view: Viewport): void {
  const outOfSight = picture.beacons().filter(({ row, col }) => {
    const inRows = row >= view.row && row < view.row + view.height;
    return !inRows || col < view.col || col >= view.col + view.width;
  });
  const nearest = outOfSight
    .map((beacon) => ({ beacon, away: distance(beacon, picture.focus) }))
    .sort((a, b) => a.away - b.away)
    .slice(0, MOST_BEACONS);
  // The nearest go last, so they are the ones left showing.
  for (const { beacon } of nearest.reverse()) {
    const row = clamp(1 + Math.floor((beacon.row - view.row) * view.cell.height), 0, edge.height - 1);
    const col = clamp(1 + (beacon.col - view.col) * view.cell.width, 0, edge.width - 1);
    const { text, pen } = skin.glyph(beacon.role);
    edge.put(row, col, text[0] ?? ' ', pen);
  }
}
