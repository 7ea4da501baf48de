import type { Intent } from '../../core/controls.ts';
import type { Position, Size } from '../../core/grid.ts';
import type { DiagramPicture, GridPicture, Picture, Stroke } from '../../core/picture.ts';
import { textWidth } from '../../core/text.ts';
import { BOLD, INVERSE } from '../../terminal/pen.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { Skin } from '../themes/skin.ts';
import { drawFrame } from './frame.ts';
import { drawBeacons, drawGrid } from './grid.ts';
import { chooseCellSize, follow, thumbnail, type Viewport } from './viewport.ts';

/** A game's picture in a frame. It remembers how far it has scrolled, and what lies under the mouse. */
export class BoardPane {
  /** The size that a diagram was last drawn at. */
  diagramSize: Size | undefined;
  private readonly shrink: boolean;
  private view: Viewport | null = null;
  private intentHere: (place: Position) => Intent | null = () => null;

  /** `shrink` is for previews, where seeing all of a board matters more than reading each piece. */
  constructor(shrink = false) {
    this.shrink = shrink;
  }

  draw(surface: Surface, skin: Skin, title: string, picture: Picture): void {
    const inside = drawFrame(surface, skin, title);
    if (picture.kind === 'diagram') this.drawDiagram(inside, skin, picture);
    else this.drawCells(surface, inside, skin, this.shrink ? thumbnail(picture, inside, skin) : picture);
  }

  get isInHalfBlocks(): boolean {
    return this.view !== null && this.view.cell.height < 1;
  }

  /** What a click at this place on the screen asks for. */
  intentAt(place: Position): Intent | null {
    return this.intentHere(place);
  }

  private drawCells(frame: Surface, inside: Surface, skin: Skin, picture: GridPicture): void {
    const cell = chooseCellSize(picture, inside, skin, this.shrink);
    const view = follow(picture, inside, cell, this.view);
    const area = inside.middle(view.width * cell.width, Math.ceil(view.height * cell.height));
    const edge = frame.region(
      area.rect.row - inside.rect.row,
      area.rect.col - inside.rect.col,
      area.width + 2,
      area.height + 2,
    );
    const scrolls = view.width < picture.width || view.height < picture.height;
    this.view = view;
    this.intentHere = (place) => {
      const here = area.locate(place);
      if (!here) return null;
      const row = view.row + Math.floor(here.row / cell.height);
      return { kind: 'cell', row, col: view.col + Math.floor(here.col / cell.width) };
    };
    if (isOpenEdged(picture, view)) drawOutline(edge, frame, skin);
    drawGrid(area, skin, picture, view);
    if (scrolls) drawBeacons(edge, skin, picture, view);
  }

  private drawDiagram(inside: Surface, skin: Skin, picture: DiagramPicture): void {
    this.diagramSize = { width: inside.width, height: inside.height };
    const strokes = picture.draw(inside, skin.facts.unicode);
    const textOf = (stroke: Stroke): string =>
      'role' in stroke ? skin.glyph(stroke.role).text : stroke.text;
    for (const stroke of strokes) {
      const pen =
        'role' in stroke
          ? skin.glyph(stroke.role).pen
          : skin.pen[stroke.ink] | (stroke.bold ? BOLD : 0) | (stroke.inverse ? INVERSE : 0);
      inside.text(stroke.row, stroke.col, textOf(stroke), pen);
    }
    this.intentHere = (place) => {
      const here = inside.locate(place);
      const isUnder = (stroke: Stroke): boolean =>
        stroke.row === here?.row &&
        here.col >= stroke.col &&
        here.col < stroke.col + textWidth(textOf(stroke));
      return strokes.findLast((stroke) => stroke.onClick && isUnder(stroke))?.onClick ?? null;
    };
  }
}

/** Whether the board ends anywhere in view without a wall to show it. */
function isOpenEdged(picture: GridPicture, view: Viewport): boolean {
  const corner = picture.tileAt(0, 0)?.role;
  const differs = (row: number, col: number): boolean => picture.tileAt(row, col)?.role !== corner;
  if (corner === undefined) return true;
  for (let col = view.col; col < view.col + view.width; col++) {
    if (differs(0, col) || differs(picture.height - 1, col)) return true;
  }
  for (let row = view.row; row < view.row + view.height; row++) {
    if (differs(row, 0) || differs(row, picture.width - 1)) return true;
  }
  return false;
}

/** Dots round an open board, wherever the pane's own border does not mark its end. */
function drawOutline(edge: Surface, frame: Surface, skin: Skin): void {
  const inside = frame.inset(1, 1);
  const dot = (row: number, col: number): void => {
    const place = inside.locate({ row: edge.rect.row + row, col: edge.rect.col + col });
    if (place) inside.put(place.row, place.col, '·', skin.pen.dim);
  };
  for (let col = 0; col < edge.width; col++) for (const row of [0, edge.height - 1]) dot(row, col);
  for (let row = 0; row < edge.height; row++) for (const col of [0, edge.width - 1]) dot(row, col);
}
