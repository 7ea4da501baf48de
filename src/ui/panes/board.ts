import type { Intent } from '../../core/controls.ts';
import type { Position, Size } from '../../core/grid.ts';
import type { DiagramPicture, GridPicture, Picture, Stroke } from '../../core/picture.ts';
import { textWidth } from '../../core/text.ts';
import { BOLD, INVERSE } from '../../terminal/pen.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { Skin } from '../themes/skin.ts';
import { drawFootnote, drawFrame } from './frame.ts';
import { drawBeacons, GridPane } from './grid.ts';
import { chooseCellSize, follow, thumbnail, type Viewport } from './viewport.ts';

interface Frame {
  readonly surface: Surface;
  readonly title: string;
  readonly footnote: string;
}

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

  /** Given the surface of the last frame, it repaints only what has changed. */
  draw(surface: Surface, skin: Skin, title: string, picture: Picture, footnote = ''): void {
    const frame = { surface, title, footnote };
    if (picture.kind === 'diagram') this.drawDiagram(frame, skin, picture);
    else this.drawCells(frame, skin, picture);
  }

  get isInHalfBlocks(): boolean {
    return this.view !== null && this.view.cell.height < 1;
  }

  /** What a click at this place on the screen asks for. */
  intentAt(place: Position): Intent | null {
    return this.intentHere(place);
  }

  private drawCells(frame: Frame, skin: Skin, whole: GridPicture): void {
    const { surface, title, footnote } = frame;
    const room = { width: Math.max(0, surface.width - 2), height: Math.max(0, surface.height - 2) };
    const picture = this.shrink ? thumbnail(whole, room, skin) : whole;
    const view = follow(picture, room, chooseCellSize(picture, room, skin, this.shrink), this.view);
    this.view = view;
    // The border of a board that scrolls points to things that move.
    const scrolls = view.width < picture.width || view.height < picture.height;
    const grid = surface.keep([title, footnote, view.width, view.height, scrolls && picture], () => {
      const area = drawFrame(surface, skin, title).middle(
        view.width * view.cell.width,
        Math.ceil(view.height * view.cell.height),
      );
      const { row, col } = surface.rect;
      const edge = surface.region(
        area.rect.row - row - 1,
        area.rect.col - col - 1,
        area.width + 2,
        area.height + 2,
      );
      if (isOpenEdged(picture, view)) drawOutline(edge, surface, skin);
      if (scrolls) drawBeacons(edge, skin, picture, view);
      drawFootnote(surface, footnote, skin.pen.dim);
      this.intentHere = (place) => cellIntent(area.locate(place), view);
      return new GridPane(area, skin, view);
    });
    grid.draw(picture);
  }

  private drawDiagram(frame: Frame, skin: Skin, picture: DiagramPicture): void {
    const inside = frame.surface.keep([frame.title, frame.footnote], () => {
      const area = drawFrame(frame.surface, skin, frame.title);
      drawFootnote(frame.surface, frame.footnote, skin.pen.dim);
      return area;
    });
    inside.clear();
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

function cellIntent(clicked: Position | null, { row, col, cell }: Viewport): Intent | null {
  if (!clicked) return null;
  return {
    kind: 'cell',
    row: row + Math.floor(clicked.row / cell.height),
    col: col + Math.floor(clicked.col / cell.width),
  };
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
