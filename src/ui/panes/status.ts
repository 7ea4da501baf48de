import type { StatusRow } from '../../core/game.ts';
import { clamp } from '../../core/grid.ts';
import { phrase } from '../../core/phrase.ts';
import { textWidth } from '../../core/text.ts';
import type { LoadedLevel } from '../../play/level.ts';
import { stamp } from '../../terminal/stamp.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { PlayKeys } from '../keys/play-keys.ts';
import type { Skin } from '../themes/skin.ts';
import { drawKeyDiagram, KEY_DIAGRAM_HEIGHT } from './key-diagram.ts';
import { drawLegend, layOutLegend, legendHeight } from './legend.ts';
import { drawSparkline } from './sparkline.ts';

export interface StatusContent {
  readonly level: LoadedLevel;
  readonly rows: readonly StatusRow[];
  /** The shell's own lines: who is playing, a clock. */
  readonly notes: readonly string[];
  readonly trend: readonly number[];
  /** Null when nobody here is moving. */
  readonly keys: PlayKeys | null;
  /** True when the board shows each thing as a patch of its colour, as the legend then must. */
  readonly swatches: boolean;
}

const FIGURE_WIDTH = 5;

/** When room is short the chart goes first, and then the keys shrink to a line. */
export function drawStatus(surface: Surface, skin: Skin, content: StatusContent): void {
  const { level, notes, trend, keys } = content;
  const legend = layOutLegend(skin, level.game.view.legend(level.level), surface.width);
  const wanted = content.rows.length + notes.length + legendHeight(legend);
  const keysHeight = wanted + KEY_DIAGRAM_HEIGHT <= surface.height ? KEY_DIAGRAM_HEIGHT : 1;
  const body = surface.region(0, 0, surface.width, surface.height - (keys ? keysHeight : 0));
  const pads = surface.region(body.height, 0);
  if (keys) stamp(pads, keys, skin.theme.name, () => drawKeyDiagram(pads, skin, keys));

  const rows = content.rows.slice(0, Math.max(0, body.height - notes.length));
  let spare = body.height - rows.length - notes.length - legendHeight(legend);
  const labels = rows.map((row) => (row.kind === 'gauge' ? skin.say(row.label) : ''));
  const labelWidth = Math.min(9, Math.max(0, ...labels.map(textWidth))) + 1;
  let next = 0;
  const nextLine = (): Surface => body.region(next++, 0, body.width, 1);

  for (const row of rows) drawRow(nextLine(), skin, row, labelWidth);
  for (const note of notes) nextLine().text(0, 0, note, skin.pen.accent);
  if (trend.length > 0 && spare >= 2) {
    if (spare >= 5) next++;
    nextLine().text(0, 0, skin.say(phrase(`${level.game.id}.trend`)), skin.pen.dim);
    const chart = nextLine();
    if (trend.length > 1) drawSparkline(chart, skin, trend, skin.pen.dim);
    else chart.text(0, 0, '·'.repeat(chart.width), skin.pen.dim);
    spare -= spare >= 5 ? 3 : 2;
  }
  const rest = body.region(spare >= 1 ? next + 1 : next, 0);
  const legendKey = `legend ${content.swatches} ${legend.map(({ role }) => role).join()}`;
  stamp(rest, skin, legendKey, () => drawLegend(rest, skin, legend, content.swatches));
}

function drawRow(line: Surface, skin: Skin, row: StatusRow, labelWidth: number): void {
  if (row.kind === 'text') {
    const glyph = row.role === undefined ? null : skin.glyph(row.role);
    const col = glyph ? line.text(0, 0, glyph.text, glyph.pen) + 1 : 0;
    line.text(0, col, skin.say(row.text), skin.pen[row.ink ?? 'text']);
    return;
  }
  line.region(0, 0, labelWidth - 1).text(0, 0, skin.say(row.label), skin.pen.text);
  line.rightAligned(0, row.figure, skin.pen.text);
  const bar = line.region(0, labelWidth, line.width - labelWidth - FIGURE_WIDTH - 1);
  const share = row.most > 0 ? row.value / row.most : 0;
  // Only nothing looks empty, and only everything looks full.
  const filled = clamp(Math.round(share * bar.width), Number(share > 0), bar.width - Number(share < 1));
  for (let col = 0; col < bar.width; col++) {
    bar.put(0, col, col < filled ? '■' : '·', col < filled ? skin.pen[row.ink] : skin.pen.dim);
  }
}
