import type blessed from 'blessed';
import { contains, type Position, type Size } from '../core/grid.ts';
import { charWidth, inert, textWidth, truncate } from '../core/text.ts';
import type { Cell, Line, Screen } from './blessed-screen.ts';
import { Memo } from './memo.ts';
import type { Pen } from './pen.ts';

export interface Rect extends Position, Size {}

/** What the right half of a double-width character holds. */
const COVERED = '';

export type Widget = blessed.Widgets.BoxElement;

/** A rectangle of a blessed screen's cells. Places count from its own corner, and nothing spills out. */
export class Surface implements Size {
  readonly screen: Screen;
  /** Where it lies on the screen. */
  readonly rect: Rect;
  readonly width: number;
  readonly height: number;
  /** What a clear cell is filled with. */
  readonly paper: Pen;
  private painted: Memo<unknown> | null = null;

  constructor(screen: Screen, rect: Rect, paper: Pen) {
    this.screen = screen;
    this.rect = rect;
    this.width = rect.width;
    this.height = rect.height;
    this.paper = paper;
  }

  /** The height of the whole window. */
  get screenHeight(): number {
    return this.screen.lines.length;
  }

  /**
   * Leaves the cells as they are, unless an input differs from the last call on this very surface: then it is
   * cleared and painted. A new surface is taken to be clear. Returns what `paint` last returned, which is how
   * regions live on from frame to frame, to be kept in their turn.
   */
  keep<T>(inputs: readonly unknown[], paint: () => T): T {
    const used = this.painted !== null;
    this.painted ??= new Memo();
    return this.painted.get(inputs, () => {
      if (used) this.clear();
      return paint();
    }) as T;
  }

  clear(): void {
    this.fill(this.paper);
  }

  /** A missing width or height runs to the edge. */
  region(row: number, col: number, width = this.width, height = this.height): Surface {
    const [top, left] = [Math.max(0, row), Math.max(0, col)];
    const rect = {
      row: this.rect.row + top,
      col: this.rect.col + left,
      width: Math.max(0, Math.min(width, this.width - left)),
      height: Math.max(0, Math.min(height, this.height - top)),
    };
    return new Surface(this.screen, rect, this.paper);
  }

  inset(rows: number, cols: number): Surface {
    return this.region(rows, cols, this.width - 2 * cols, this.height - 2 * rows);
  }

  middle(width: number, height: number): Surface {
    return this.region((this.height - height) >> 1, (this.width - width) >> 1, width, height);
  }

  /** A place on the screen as a place in here; null outside. */
  locate(onScreen: Position): Position | null {
    const here = { row: onScreen.row - this.rect.row, col: onScreen.col - this.rect.col };
    return contains(this, here) ? here : null;
  }

  fill(pen: Pen): void {
    const { col: left, row: top } = this.rect;
    if (this.width === 0) return;
    for (let row = 0; row < this.height; row++) {
      this.put(row, 0, ' ', pen);
      this.put(row, this.width - 1, ' ', pen);
      const line = this.screen.lines[top + row] as Line;
      line.dirty = true;
      for (let col = left + 1; col < left + this.width - 1; col++) {
        const cell = line[col] as Cell;
        cell[0] = pen;
        cell[1] = ' ';
      }
    }
  }

  /** One character that is known to be safe and one column wide. */
  put(row: number, col: number, char: string, pen: Pen): void {
    if (row < 0 || col < 0 || row >= this.height || col >= this.width) return;
    const line = this.screen.lines[this.rect.row + row];
    const at = this.rect.col + col;
    const cell = line?.[at];
    if (!line || !cell || (cell[0] === pen && cell[1] === char)) return;
    // Half of a wide character cannot stay behind.
    if (cell[1] === COVERED) (line[at - 1] as Cell)[1] = ' ';
    if (at + 1 < line.length && (line[at + 1] as Cell)[1] === COVERED) (line[at + 1] as Cell)[1] = ' ';
    cell[0] = pen;
    cell[1] = char;
    line.dirty = true;
  }

  /** Any text, from anywhere: it is made inert and cut to fit. Returns the column after it. */
  text(row: number, col: number, text: string, pen: Pen): number {
    let at = col;
    for (const char of truncate(inert(text), this.width - col)) {
      const wide = charWidth(char) === 2;
      this.put(row, at, wide && at < 0 ? ' ' : char, pen);
      if (wide) this.put(row, at + 1, at < 0 ? ' ' : COVERED, pen);
      at += wide ? 2 : 1;
    }
    return at;
  }

  centred(row: number, text: string, pen: Pen): void {
    this.text(row, Math.max(0, (this.width - textWidth(inert(text))) >> 1), text, pen);
  }

  /** Returns the column where it starts. */
  rightAligned(row: number, text: string, pen: Pen): number {
    const col = Math.max(0, this.width - textWidth(inert(text)));
    this.text(row, col, text, pen);
    return col;
  }

  /** The options that make a blessed widget cover this surface. */
  get placement(): { screen: Screen; top: number; left: number; width: number; height: number } {
    const { row, col, width, height } = this.rect;
    return { screen: this.screen, top: row, left: col, width, height };
  }

  /** Has blessed draw a widget here, once. `prepare` runs while it is attached, as charts need. */
  render(widget: Widget, prepare?: () => void): void {
    this.screen.append(widget);
    prepare?.();
    widget.render();
    // Removing a widget would wipe what it drew.
    Object.assign(widget, { clearPos: (): void => {} });
    this.screen.remove(widget);
    // Blessed would keep every widget that it ever focused.
    (this.screen as unknown as { history: Widget[] }).history.length = 0;
  }

  /** Visits each cell for changing in place, after a widget has drawn in colours of its own. */
  retouch(change: (cell: Cell) => void): void {
    const { row, col, width, height } = this.rect;
    for (const line of this.screen.lines.slice(row, row + height)) {
      for (const cell of line.slice(col, col + width)) change(cell);
      line.dirty = true;
    }
  }
}
