import type { ColourDepth } from '../../terminal/facts.ts';
import type { Colour } from './theme.ts';

const HUES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
export const BASIC_COLOURS: readonly string[] = [...HUES, ...HUES.map((hue) => `bright${hue}`)];

const [BLACK, BLUE, CYAN, WHITE, BRIGHT] = [0, 4, 6, 7, 8];
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

function rgbOf(colour: Colour): number[] {
  const hex = typeof colour === 'string' ? colour : (colour[0] ?? '');
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
}

function isLight(colour: Colour): boolean {
  const [red = 0, green = 0, blue = 0] = rgbOf(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}

function cubeSteps(rgb: readonly number[]): number[] {
  return rgb.map((value) => (value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40))));
}

function cubeIndex([red = 0, green = 0, blue = 0]: readonly number[]): number {
  return 16 + 36 * red + 6 * green + blue;
}

/** Never one of the first 16, which every terminal sets differently. */
function nearestOf256(rgb: readonly number[]): number {
  const error = (other: readonly number[]): number =>
    rgb.reduce((sum, value, channel) => sum + (value - (other[channel] ?? 0)) ** 2, 0);
  const steps = cubeSteps(rgb);
  const mean = rgb.reduce((sum, value) => sum + value) / 3;
  const greyStep = Math.max(0, Math.min(23, Math.round((mean - 8) / 10)));
  const grey = 8 + 10 * greyStep;
  const cubeIsNearer = error(steps.map((step) => CUBE_LEVELS[step] ?? 0)) <= error([grey, grey, grey]);
  return cubeIsNearer ? cubeIndex(steps) : 232 + greyStep;
}

/** By hue, since the nearest by distance is often black. */
function nearestOf16(colour: Colour): number {
  if (typeof colour !== 'string') return BASIC_COLOURS.indexOf(colour[1] ?? '');
  const rgb = rgbOf(colour);
  const strongest = Math.max(...rgb);
  if (strongest < 60) return BLACK;
  const hue = rgb.reduce(
    (bits, value, channel) => (value > strongest * 0.62 ? bits | (1 << channel) : bits),
    0,
  );
  return strongest > 220 ? hue + BRIGHT : hue;
}

export function backgroundIndex(background: Colour, depth: ColourDepth): number {
  if (depth === 256) return nearestOf256(rgbOf(background));
  return isLight(background) ? WHITE : BLACK;
}

/** A colour that can be read on the background. With 8 colours, bold stands in for bright. */
export function inkIndex(
  colour: Colour,
  background: Colour,
  depth: ColourDepth,
): { index: number; bold: boolean } {
  if (depth === 256) return { index: nearestOf256(rgbOf(colour)), bold: false };
  const paper = backgroundIndex(background, depth);
  let index = nearestOf16(colour);
  if (paper === WHITE) index = index % BRIGHT === WHITE ? BLACK : index % BRIGHT;
  else if (index % BRIGHT === BLACK) index = WHITE;
  else if (index % BRIGHT === BLUE) index = depth === 16 ? BLUE + BRIGHT : CYAN;
  return depth === 16 ? { index, bold: false } : { index: index % BRIGHT, bold: index >= BRIGHT };
}

/** A faint wash of a colour over the background, among the 256. */
export function tintIndex(colour: Colour, background: Colour): number {
  const rgb = rgbOf(colour);
  const strongest = Math.max(...rgb);
  const [strong, weak] = isLight(background) ? [5, 4] : [1, 0];
  const steps = rgb.map((value) => (value > strongest * 0.62 ? strong : weak));
  if (steps.includes(weak)) return cubeIndex(steps);
  return isLight(background) ? 252 : 238;
}
