// Draws an emulator's cells as SVG. Blocks and lines are shapes, so they join up whatever the font.
export const CELL = { width: 10, height: 20 };

const BASIC =
  '000000 cd3131 0dbc79 e5e510 2472c8 bc3fbc 11a8cd e5e5e5 666666 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db ffffff';
const DARK = { ink: '#e5e5e5', paper: '#101010' };
const LIGHT = { ink: '#202020', paper: '#fafafa' };

/** Rectangles as left, top, width and height, in cells. */
const ACROSS = [0, 0.475, 1, 0.05];
const DOWN = [0.45, 0, 0.1, 1];
const [LEFT, RIGHT] = [
  [0, 0.475, 0.55, 0.05],
  [0.45, 0.475, 0.55, 0.05],
];
const [TOP, BOTTOM] = [
  [0.45, 0, 0.1, 0.5],
  [0.45, 0.5, 0.1, 0.5],
];
const SHAPES = {
  '▀': [[0, 0, 1, 0.5]],
  '▌': [[0, 0, 0.5, 1]],
  '▐': [[0.5, 0, 0.5, 1]],
  '─': [ACROSS],
  '│': [DOWN],
  '┌': [RIGHT, BOTTOM],
  '┐': [LEFT, BOTTOM],
  '└': [RIGHT, TOP],
  '┘': [LEFT, TOP],
  '├': [DOWN, RIGHT],
  '┤': [DOWN, LEFT],
  '┬': [ACROSS, BOTTOM],
  '┴': [ACROSS, TOP],
  '┼': [ACROSS, DOWN],
  ...Object.fromEntries(
    [...'▁▂▃▄▅▆▇█'].map((bar, index) => [bar, [[0, (7 - index) / 8, 1, (index + 1) / 8]]]),
  ),
};
const SHADES = { '░': 0.25, '▒': 0.5, '▓': 0.75 };

function colourOf(index) {
  if (index < 16) return `#${BASIC.split(' ')[index]}`;
  const level = (step) => (step === 0 ? 0 : 55 + 40 * step);
  const cube = [36, 6, 1].map((unit) => level(Math.floor((index - 16) / unit) % 6));
  const rgb = index >= 232 ? new Array(3).fill(8 + 10 * (index - 232)) : cube;
  return `#${rgb.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function rectangle(row, col, [left, top, width, height], fill, opacity = 1) {
  const [x, y] = [(col + left) * CELL.width, (row + top) * CELL.height];
  const size = `width="${width * CELL.width}" height="${height * CELL.height}"`;
  return `<rect x="${x}" y="${y}" ${size} fill="${fill}"${opacity < 1 ? ` opacity="${opacity}"` : ''}/>`;
}

function drawCharacter(row, col, char, ink, bold) {
  if (SHAPES[char]) return SHAPES[char].map((shape) => rectangle(row, col, shape, ink)).join('');
  if (SHADES[char]) return rectangle(row, col, [0, 0, 1, 1], ink, SHADES[char]);
  if (char.trim() === '') return '';
  const place = `x="${col * CELL.width}" y="${(row + 0.78) * CELL.height}"`;
  return `<text ${place} fill="${ink}"${bold ? ' font-weight="bold"' : ''}>&#${char.codePointAt(0)};</text>`;
}

/** `light` is for a terminal whose own colours are dark on white. */
export function svgOf(terminal, { light = false } = {}) {
  const own = light ? LIGHT : DARK;
  const { active } = terminal.buffer;
  const papers = [];
  const inks = [];
  for (let row = 0; row < terminal.rows; row++) {
    for (let col = 0; col < terminal.cols; col++) {
      const cell = active.getLine(active.baseY + row).getCell(col);
      const colours = [
        cell.isFgDefault() ? own.ink : colourOf(cell.getFgColor()),
        cell.isBgDefault() ? own.paper : colourOf(cell.getBgColor()),
      ];
      const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
      papers.push(rectangle(row, col, [0, 0, 1, 1], paper));
      inks.push(drawCharacter(row, col, cell.getChars(), ink, cell.isBold()));
    }
  }
  const size = `width="${terminal.cols * CELL.width}" height="${terminal.rows * CELL.height}"`;
  const style = 'font-family="DejaVu Sans Mono, monospace" font-size="16.5" shape-rendering="crispEdges"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${style}>${papers.join('')}${inks.join('')}</svg>`;
}

/** Several pictures of one size, in a grid. */
export function sheetOf(svgs, columns) {
  const [width, height] = /width="(\d+)" height="(\d+)"/
    .exec(svgs[0])
    .slice(1)
    .map((side) => Number(side) + 6);
  const placed = svgs.map((svg, index) => {
    const [x, y] = [(index % columns) * width + 3, Math.floor(index / columns) * height + 3];
    return `<g transform="translate(${x} ${y})">${svg}</g>`;
  });
  const size = `width="${Math.min(columns, svgs.length) * width}" height="${Math.ceil(svgs.length / columns) * height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="#555"/>${placed.join('')}</svg>`;
}
