import Bar from 'blessed-contrib/lib/widget/charts/bar.js';
import Gauge from 'blessed-contrib/lib/widget/gauge.js';
import { backgroundOf, type Pen } from '../../terminal/pen.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { Skin } from '../themes/skin.ts';

export interface Shading {
  readonly char: string;
  readonly pen: Pen;
}

/** The widgets paint in these, as backgrounds 1 to 3. They are then swapped for shapes that need no colour. */
const MARKER_COLOURS = ['red', 'green', 'yellow'];
const BAR_WIDTH = 3;
const BAR_PITCH = 6;

function reshade(surface: Surface, skin: Skin, shadings: readonly Shading[]): void {
  surface.retouch((cell) => {
    const shading = shadings[backgroundOf(cell[0]) - 1];
    if (shading && cell[1] === ' ') cell[1] = shading.char;
    cell[0] = shading?.pen ?? skin.pen.text;
  });
}

export function barsThatFit(surface: Surface): number {
  return Math.floor((surface.width - 2) / BAR_PITCH);
}

/** Upright bars with their values and labels beneath. The last two rows stay empty. */
export function drawBars(
  surface: Surface,
  skin: Skin,
  bars: readonly { label: string; value: number }[],
): void {
  const chart = new Bar({
    ...surface.placement,
    barWidth: BAR_WIDTH,
    barSpacing: BAR_PITCH,
    xOffset: 1,
    maxHeight: 1,
    barBgColor: MARKER_COLOURS[0],
  });
  surface.render(chart, () => {
    chart.setData({ titles: bars.map(({ label }) => label), data: bars.map(({ value }) => value) });
  });
  reshade(surface, skin, [{ char: '█', pen: skin.pen.accent }]);
}

/** Up to three shares of a whole, side by side on the third of three rows. */
export function drawShares(
  surface: Surface,
  skin: Skin,
  shares: readonly (Shading & { count: number })[],
): void {
  const total = shares.reduce((sum, { count }) => sum + count, 0);
  const gauge = new Gauge({ ...surface.placement, showLabel: false });
  // Fractions, because the widget takes any percentage up to 1 for one.
  const stack = shares.map(({ count }, index) => ({
    percent: count / total,
    stroke: MARKER_COLOURS[index] ?? '',
  }));
  surface.render(gauge, () => gauge.setStack(stack.filter(({ percent }) => percent > 0)));
  reshade(surface, skin, shares);
}
