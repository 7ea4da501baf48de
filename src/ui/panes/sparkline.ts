import Sparkline from 'blessed-contrib/lib/widget/sparkline.js';
import type { Pen } from '../../terminal/pen.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { Skin } from '../themes/skin.ts';

const BARS = '▁▂▃▄▅▆▇█';
const COARSE_BARS = '___▄▄▄██';
const ASCII_BARS = '__--==##';

let widget: Sparkline | undefined;

/** The newest values that fit, as bars that rise from zero. */
export function drawSparkline(line: Surface, skin: Skin, values: readonly number[], pen: Pen): void {
  // It is never attached: the widget wants four rows, so its bars are copied onto this one.
  widget ??= new Sparkline({ screen: line.screen, tags: false });
  Object.defineProperty(widget, 'width', { value: line.width + 4, configurable: true });
  // The widget scales from the least value to the greatest, so two more set the scale.
  widget.setData([''], [[0, Math.max(1, ...values), ...values.slice(-line.width)]]);
  const bars = widget.content.trim().split('\n').at(-1)?.slice(2) ?? '';
  const { fineGlyphs, unicode } = skin.facts;
  const simple = unicode ? COARSE_BARS : ASCII_BARS;
  for (const [col, bar] of [...bars].entries()) {
    line.put(0, col, fineGlyphs ? bar : (simple[BARS.indexOf(bar)] ?? ' '), pen);
  }
}
