import { STAY } from '../../core/grid.ts';
import type { Surface } from '../../terminal/surface.ts';
import { KEYPAD_ORDER } from '../keys/directions.ts';
import type { PlayKeys, SteeringKey } from '../keys/play-keys.ts';
import type { Skin } from '../themes/skin.ts';

export const KEY_DIAGRAM_HEIGHT = 3;

const ARROW_SIGNS: Readonly<Record<string, string>> = { up: '↑', down: '↓', left: '←', right: '→' };

/** The keys that move, as up to three small pads: letters, arrows and digits. */
export function drawKeyDiagram(surface: Surface, skin: Skin, { directions }: PlayKeys): void {
  const pads = [
    directions.filter(({ key }) => /^[^\d.]$/u.test(key)),
    directions.filter(({ key }) => key in ARROW_SIGNS),
    directions.filter(({ key }) => /^\d$/.test(key)),
  ].filter((pad) => pad.length > 0);
  const left = (surface.width - (pads.length * 8 - 3)) >> 1;
  for (const [index, pad] of pads.entries()) drawPad(surface.region(0, left + index * 8), skin, pad);
}

function drawPad(surface: Surface, skin: Skin, pad: readonly SteeringKey[]): void {
  const seat = pad[0]?.seat ?? null;
  const pen = seat === null ? skin.pen.dim : ([skin.pen.hero, skin.pen.rival][seat] as number);
  for (const [place, direction] of KEYPAD_ORDER.entries()) {
    const [row, col] = [Math.floor(place / 3), (place % 3) * 2];
    const key = pad.find((candidate) => candidate.direction === direction)?.key;
    if (key !== undefined) surface.text(row, col, ARROW_SIGNS[key] ?? key, pen);
    else if (direction === STAY && seat !== null) surface.text(row, col - 1, `P${seat + 1}`, pen);
  }
}
