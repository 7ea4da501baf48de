import type { Brush } from '../../core/game.ts';
import { type Direction, EIGHT_DIRECTIONS, type Position, STAY, step } from '../../core/grid.ts';
import { phrase } from '../../core/phrase.ts';
import type { EditorFiles } from '../../editor/files.ts';
import { Painter } from '../../editor/painter.ts';
import { paint } from '../../editor/rows.ts';
import type { Key, MouseEvent } from '../../terminal/key-names.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { App } from '../app.ts';
import { menuKeys } from '../keys/directions.ts';
import { type Binding, bind, type Page } from '../page.ts';
import { drawFrame } from '../panes/frame.ts';
import { HeaderPage } from './header-page.ts';
import { helpKey } from './help-page.ts';
import { Palette } from './palette.ts';
import { ResizePage } from './resize-page.ts';
import { type Remark, Reviewer } from './reviewer.ts';
import { SaveDialogs } from './save-dialogs.ts';
import { EditSession, type LevelToEdit } from './session.ts';
import { trialPage } from './trial.ts';
import { EditorView } from './view.ts';

const WHEEL_ROWS = 3;

/** The board, painted by keys or the mouse. */
export class EditorPage implements Page {
  private readonly app: App;
  private readonly session: EditSession;
  private readonly reviewer: Reviewer;
  private readonly view: EditorView;
  private readonly painter: Painter;
  private readonly palette: Palette;
  private readonly saveDialogs: SaveDialogs;
  private readonly eraser: Brush;
  private readonly wall: Brush;
  private notice: Remark | null = null;
  /** While a button is down the board must not scroll from under it, so the view stays on this cell. */
  private heldFocus: Position | null = null;

  constructor(app: App, files: EditorFiles, level: LevelToEdit) {
    const { brushes } = level.game.editing;
    [this.eraser, this.wall] = brushes as [Brush, Brush];
    this.app = app;
    this.session = new EditSession(app.services, files, level);
    this.reviewer = new Reviewer(app, this.session);
    this.view = new EditorView(this.session, this.reviewer);
    this.painter = new Painter(this.session, this.wall);
    this.palette = new Palette(this.painter, brushes);
    this.saveDialogs = new SaveDialogs(app, this.session, this, (remark) => {
      this.notice = remark;
    });
    this.session.onChange = () => this.reviewer.restart();
    app.thinker.warm?.();
  }

  onShow(): void {
    this.reviewer.resume();
  }

  dispose(): void {
    this.reviewer.stop();
    // Another editor may have offered this work for recovery, and had it turned down.
    this.session.keep();
  }

  onKey(): boolean {
    this.notice = null;
    return false;
  }

  bindings(): readonly Binding[] {
    const { app, painter } = this;
    const moveKeys = (direction: Direction): Binding => ({
      ...bind(menuKeys(direction, app.preferences), direction === 8 ? 'move' : null, () =>
        painter.moveTo(step(painter.cursor, direction)),
      ),
      caption: '←↑↓→',
    });
    const tapKeys = ['space', 'enter', ...menuKeys(STAY, app.preferences)];
    return [
      ...EIGHT_DIRECTIONS.map(moveKeys),
      bind(tapKeys, this.tapLabel(), () => painter.tap()),
      ...this.palette.bindings(),
      ...this.commands().map((command) => this.endingStroke(command)),
      helpKey(app),
      painter.anchor
        ? bind('escape', 'cancel', () => this.letGo())
        : bind('escape', 'leave', () => this.saveDialogs.leave()),
    ];
  }

  onMouse(event: MouseEvent): void {
    const { painter } = this;
    const { canvas } = this.view;
    if (event.action === 'press') this.press(event);
    else if (event.action === 'wheel-up' || event.action === 'wheel-down') {
      const { row, col } = painter.cursor;
      painter.moveTo({ row: row + (event.action === 'wheel-up' ? -WHEEL_ROWS : WHEEL_ROWS), col });
    } else if (this.heldFocus) {
      painter.moveTo(canvas.cellNear(event));
      if (event.action === 'drag') return;
      this.heldFocus = null;
      // A click without a drag marks one end, and the next click the other.
      if (!painter.needsEnd || event.button === 'right') painter.finish();
    }
  }

  draw(surface: Surface): void {
    const { skin } = this.app;
    const { preview: rows, cursor, anchor } = this.painter;
    const top = this.view.drawCheck(surface, skin, this.notice ?? this.advice());
    const scene = { rows, cursor, anchor, focus: this.heldFocus ?? cursor, problem: this.reviewer.cell };
    this.palette.draw(drawFrame(this.view.drawBoard(top, skin, scene), skin, 'Paint'), skin);
  }

  private commands(): Binding[] {
    const { app, session, painter, view, saveDialogs } = this;
    const problem = this.reviewer.cell;
    const travel = (way: 'undo' | 'redo') => (): void => {
      if (!session.travel(way)) this.notice = { text: `Nothing to ${way}.`, ink: 'accent' };
    };
    const erase = (): void => session.setRows(paint(session.rows, [painter.cursor], this.eraser.letter));
    return [
      bind(['x', 'delete', 'backspace'], 'erase', erase),
      bind('u', 'undo', travel('undo')),
      bind('y', 'redo', travel('redo')),
      bind('g', 'resize', () => app.push(new ResizePage(app, session, view, this.wall.letter))),
      bind('e', 'settings', () => app.push(new HeaderPage(app, session, view))),
      bind('t', 'test play', () => this.test()),
      bind(['w', 'ctrl-s'], 'save', () => saveDialogs.save()),
      bind('a', 'save as', () => saveDialogs.saveAs()),
      ...(problem ? [bind('j', 'jump to !', () => painter.moveTo(problem))] : []),
    ];
  }

  /** A command takes the stroke in hand as it is shown, so undo takes back just that. */
  private endingStroke(command: Binding): Binding {
    const run = (key: Key): void => {
      this.painter.finish();
      this.heldFocus = null;
      command.run(key);
    };
    return { ...command, run };
  }

  private tapLabel(): string {
    const { tool, anchor, brush } = this.painter;
    if (anchor) return 'finish';
    return tool === 'draw' || tool === 'fill' || brush.most !== undefined ? 'paint' : 'start';
  }

  /** What Space or the mouse would do now. */
  private advice(): Remark {
    const { tool, anchor, brush } = this.painter;
    const piece = this.app.skin.say(phrase(brush.role));
    const byTool = {
      draw: `Space or a click paints ${piece}. Drag to paint more; the right button erases.`,
      line: `Space or a click starts a line of ${piece}, or drag from end to end.`,
      box: `Space or a click starts a box of ${piece}, or drag between its corners.`,
      fill: `Space or a click fills the whole patch under the cursor with ${piece}.`,
    };
    const limited =
      brush.most === 1
        ? `Space or a click moves ${piece} here.`
        : `Space or a click adds one ${piece}. Past ${brush.most}, the oldest moves.`;
    const text = brush.most === undefined ? byTool[tool] : limited;
    if (!anchor) return { text, ink: 'dim' };
    return {
      text: this.heldFocus ? 'Let go to finish.' : 'Move to the other end, and press Space or click.',
      ink: 'accent',
    };
  }

  private press(event: MouseEvent): void {
    const { painter } = this;
    const { canvas } = this.view;
    this.notice = null;
    // A release is lost when it happens outside the window.
    if (this.heldFocus) painter.finish();
    this.heldFocus = null;
    if (!canvas.isOver(event)) {
      this.palette.click(event);
      return;
    }
    const focus = painter.cursor;
    painter.moveTo(canvas.cellNear(event));
    if (painter.anchor && event.button === 'right') painter.cancel();
    else if (painter.anchor) painter.finish();
    else {
      painter.begin(event.button === 'right' ? this.eraser : undefined);
      this.heldFocus = focus;
    }
  }

  private letGo(): void {
    this.painter.cancel();
    this.heldFocus = null;
  }

  private test(): void {
    const page = trialPage(this.app, this.session);
    if (!page.ok) {
      this.notice = { text: 'It cannot be played until that is mended.', ink: 'accent' };
      return;
    }
    // Hints and computer players need the thinker.
    this.reviewer.stop();
    this.app.push(page.value);
  }
}
