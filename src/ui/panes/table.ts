import blessed from 'blessed';
import Table from 'blessed-contrib/lib/widget/table.js';
import { charWidth, inert, truncate } from '../../core/text.ts';
import { styleOf } from '../../terminal/pen.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { Skin } from '../themes/skin.ts';

export interface Column {
  readonly heading: string;
  /** The one column with no width takes what is left. */
  readonly width?: number;
  readonly numeric?: boolean;
}

/** Blessed would mangle a wide character, so these hold its two columns until the widget has drawn. */
const [LEFT_HALF, RIGHT_HALF] = ['\ue000', '\ue001'];

/** A heading row, then as many rows as fit. `selected` counts among those. */
export function drawTable(
  surface: Surface,
  skin: Skin,
  columns: readonly Column[],
  rows: readonly (readonly string[])[],
  selected = -1,
): void {
  if (surface.height < 2) return;
  const fixed = columns.reduce((sum, { width = 0 }) => sum + width + 1, 2);
  const widths = columns.map(({ width, numeric }) => {
    const left = Math.max(4, surface.width - fixed - 1);
    return width ?? (numeric ? Math.min(left, 16) : left);
  });
  const wide: string[] = [];
  const standIn = (char: string): string => {
    if (charWidth(char) === 1) return char;
    wide.push(char);
    return LEFT_HALF + RIGHT_HALF;
  };
  const fit = (cells: readonly string[], row: number): string[] => [
    row > 0 && row - 1 === selected ? '►' : ' ',
    ...widths.map((width, index) => {
      const text = [...truncate(inert(cells[index] ?? ''), width)].map(standIn).join('');
      return columns[index]?.numeric ? text.padStart(width) : text;
    }),
  ];
  const shown = [columns.map(({ heading }) => heading), ...rows.slice(0, surface.height - 1)];
  const [headers = [], ...data] = shown.map(fit);

  const table = new Table({
    ...surface.placement,
    columnWidth: [1, ...widths],
    columnSpacing: 2,
    wrap: false,
    style: styleOf(skin.pen.heading),
  });
  Object.assign(table.rows, { parseTags: false, interactive: selected >= 0 });
  Object.assign(table.rows.position, { top: 1, left: 0, width: surface.width, height: surface.height - 1 });
  Object.assign(table.rows.style, { item: styleOf(skin.pen.text), selected: styleOf(skin.pen.selected) });
  Object.assign(table.rows.style, styleOf(skin.pen.text));
  // The table's own render would give four rows and three columns to margins.
  table.render = blessed.box.prototype.render;
  surface.render(table, () => {
    table.setData({ headers, data });
    table.rows.select(Math.max(0, selected));
  });
  surface.retouch((cell) => {
    if (cell[1] === LEFT_HALF) cell[1] = wide.shift() ?? '?';
    else if (cell[1] === RIGHT_HALF) cell[1] = '';
  });
}
