import type { Pen } from '../../terminal/pen.ts';
import type { Surface } from '../../terminal/surface.ts';
import type { Skin } from '../themes/skin.ts';

export const BIG_TEXT_HEIGHT = 3;

/** Five rows of pixels a letter, top first. */
const FONT: Readonly<Record<string, string>> = {
  A: '.##. #..# #### #..# #..#',
  B: '###. #..# ###. #..# ###.',
  C: '.### #... #... #... .###',
  D: '###. #..# #..# #..# ###.',
  E: '#### #... ###. #... ####',
  F: '#### #... ###. #... #...',
  G: '.### #... #.## #..# .###',
  H: '#..# #..# #### #..# #..#',
  I: '### .#. .#. .#. ###',
  J: '...# ...# ...# #..# .##.',
  K: '#..# #.#. ##.. #.#. #..#',
  L: '#... #... #... #... ####',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  P: '###. #..# ###. #... #...',
  Q: '.##. #..# #..# #.#. .#.#',
  R: '###. #..# ###. #.#. #..#',
  S: '.### #... .##. ...# ###.',
  T: '##### ..#.. ..#.. ..#.. ..#..',
  U: '#..# #..# #..# #..# .##.',
  V: '#...# #...# #...# .#.#. ..#..',
  W: '#...# #...# #.#.# ##.## #...#',
  X: '#..# #..# .##. #..# #..#',
  Y: '#...# .#.#. ..#.. ..#.. ..#..',
  Z: '#### ...# .##. #... ####',
  '!': '# # # . #',
  '-': '.. .. ## .. ..',
  ' ': '.. .. .. .. ..',
};

/** Centres a headline in block letters, or in spaced capitals where those will not do. */
export function drawBigText(surface: Surface, skin: Skin, text: string, pen: Pen): void {
  const capitals = [...text.toUpperCase()];
  const letters = capitals.map((char) => FONT[char]?.split(' ') ?? []);
  const pixels = [0, 1, 2, 3, 4].map((row) => letters.map((letter) => letter[row]).join('.'));
  const drawable = skin.facts.unicode && letters.every((letter) => letter.length > 0);
  if (!drawable || (pixels[0]?.length ?? 0) > surface.width) {
    surface.centred(1, capitals.join(capitals.length * 2 <= surface.width ? ' ' : ''), pen);
    return;
  }
  for (let row = 0; row < BIG_TEXT_HEIGHT; row++) {
    const [upper = '', lower = ''] = pixels.slice(row * 2);
    const blocks = [...upper].map(
      (pixel, col) => ' ▀▄█'[Number(pixel === '#') + 2 * Number(lower[col] === '#')],
    );
    surface.centred(row, blocks.join(''), pen);
  }
}
