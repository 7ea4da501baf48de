import type { Brush } from '../core/game.ts';
import { clamp, distance, type Position } from '../core/grid.ts';
import { sizeOf } from './document.ts';
import { FLOOR, paint, place } from './rows.ts';
import { boxCells, lineCells, patchCells } from './shapes.ts';

export type Tool = 'draw' | 'line' | 'box' | 'fill';

/** What a painter paints on. Each call of `setRows` is one step of undo. */
export interface Canvas {
  readonly rows: readonly string[];
  setRows(rows: readonly string[]): void;
}

interface Stroke {
  readonly anchor: Position;
  /** Every cell that the cursor has crossed. */
  readonly trail: Position[];
  /** Stands in for the painter's own brush, as an eraser does. */
  readonly brush: Brush | undefined;
}

/** A cursor, a brush and a tool, and the stroke in hand. Keys and the mouse drive it alike. */
export class Painter {
  brush: Brush;
  tool: Tool = 'draw';
  private readonly canvas: Canvas;
  private readonly placed: Position[] = [];
  private wanted: Position;
  private stroke: Stroke | null = null;

  constructor(canvas: Canvas, brush: Brush) {
    const { width, height } = sizeOf(canvas.rows);
    this.canvas = canvas;
    this.brush = brush;
    const middle = { row: (height - 1) >> 1, col: (width - 1) >> 1 };
    // On floor, so that the first press shows something.
    const col = canvas.rows[middle.row]?.lastIndexOf(FLOOR, middle.col) ?? -1;
    this.wanted = col < 0 ? middle : { ...middle, col };
  }

  /** Always on the board, though undo may have shrunk it. */
  get cursor(): Position {
    const { width, height } = sizeOf(this.canvas.rows);
    return { row: clamp(this.wanted.row, 0, height - 1), col: clamp(this.wanted.col, 0, width - 1) };
  }

  /** Where the stroke in hand began. */
  get anchor(): Position | null {
    return this.stroke?.anchor ?? null;
  }

  /** True for a line or box that still needs its other end. */
  get needsEnd(): boolean {
    const { stroke, tool } = this;
    if (!stroke || (stroke.brush ?? this.brush).most !== undefined) return false;
    return (tool === 'line' || tool === 'box') && distance(stroke.anchor, this.cursor) === 0;
  }

  /** The rows as they would be if the stroke ended now. */
  get preview(): readonly string[] {
    const { rows } = this.canvas;
    if (!this.stroke) return rows;
    const brush = this.stroke.brush ?? this.brush;
    if (brush.most !== undefined) return place(rows, this.cursor, brush, this.placed);
    return paint(rows, this.cellsOf(this.stroke), brush.letter);
  }

  moveTo(cell: Position): void {
    const from = this.cursor;
    this.wanted = cell;
    this.stroke?.trail.push(...lineCells(from, this.cursor));
  }

  begin(brush?: Brush): void {
    this.stroke = { anchor: this.cursor, trail: [this.cursor], brush };
  }

  finish(): void {
    if (!this.stroke) return;
    const rows = this.preview;
    if (this.brush.most !== undefined) this.placed.push(this.cursor);
    this.stroke = null;
    this.canvas.setRows(rows);
  }

  cancel(): void {
    this.stroke = null;
  }

  /** One press of a key: paints, or else marks one end of a line or box. */
  tap(): void {
    const wasBegun = this.stroke !== null;
    if (!wasBegun) this.begin();
    if (wasBegun || !this.needsEnd) this.finish();
  }

  private cellsOf({ anchor, trail }: Stroke): readonly Position[] {
    switch (this.tool) {
      case 'draw':
        return trail;
      case 'line':
        return lineCells(anchor, this.cursor);
      case 'box':
        return boxCells(anchor, this.cursor);
      case 'fill':
        return patchCells(this.canvas.rows, anchor);
    }
  }
}
