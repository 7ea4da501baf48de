import { clamp, type Position } from '../../core/grid.ts';
import { sizeOf } from '../../editor/document.ts';
import type { Surface } from '../../terminal/surface.ts';
import { drawFootnote, drawFrame, drawParagraph } from '../panes/frame.ts';
import type { Skin } from '../themes/skin.ts';
import { CanvasPane, pictureOf } from './canvas.ts';
import type { Remark, Reviewer } from './reviewer.ts';
import { type EditSession, titleOf } from './session.ts';

const SIDE_WIDTH = 22;
const CHECK_HEIGHT = 5;
const FOOTER_HEIGHT = 2;

export interface BoardScene {
  readonly rows: readonly string[];
  /** Kept in view. */
  readonly focus: Position;
  readonly cursor: Position | null;
  readonly anchor: Position | null;
  readonly problem: Position | null;
}

/** What the editor's pages share: the board, a pane beside it, and the check below. */
export class EditorView {
  readonly canvas = new CanvasPane();
  private readonly session: EditSession;
  private readonly reviewer: Reviewer;

  constructor(session: EditSession, reviewer: Reviewer) {
    this.session = session;
    this.reviewer = reviewer;
  }

  /** Returns the surface beside the board. */
  drawBoard(surface: Surface, skin: Skin, scene: BoardScene): Surface {
    const { session } = this;
    const { rows, focus, cursor } = scene;
    const frame = surface.region(0, 0, surface.width - clamp(surface.width - 90, SIDE_WIDTH, 28));
    const { width, height } = sizeOf(rows);
    const place = cursor && `row ${cursor.row}, column ${cursor.col}`;
    const footnote = [session.isUnsaved && 'unsaved', `${width}×${height}`, place];
    drawFrame(frame, skin, titleOf(session));
    drawFootnote(frame, footnote.filter(Boolean).join(', '), skin.pen.dim);
    this.canvas.draw(frame, skin, { ...scene, picture: pictureOf(session.game, rows, focus) });
    return surface.region(0, frame.width);
  }

  /** Draws along the bottom, with `notice` on the last line. Returns the surface above. */
  drawCheck(surface: Surface, skin: Skin, notice: Remark | null): Surface {
    const { reviewer, session } = this;
    // Counted from the screen, so that the board never shifts under the mouse when the footer wraps.
    const top = surface.screen.lines.length - FOOTER_HEIGHT - CHECK_HEIGHT;
    const frame = surface.region(top, 0);
    const inside = drawFrame(frame, skin, 'Check').inset(0, 1);
    const last: Remark | null = session.trouble
      ? { text: `Unsaved work would not survive a crash: ${session.trouble}.`, ink: 'danger' }
      : notice;
    const above = inside.region(0, 0, inside.width, inside.height - (last ? 1 : 0));
    let row = 0;
    for (const { text, ink } of reviewer.remarks(skin)) row = drawParagraph(above, row, text, skin.pen[ink]);
    if (last) inside.text(inside.height - 1, 0, last.text, skin.pen[last.ink]);
    if (reviewer.isStale || reviewer.isSearching) drawFootnote(frame, 'checking...', skin.pen.dim);
    return surface.region(0, 0, surface.width, top);
  }
}
