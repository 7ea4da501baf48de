/** Colours and emphasis, packed as blessed keeps them in a cell. */
export type Pen = number;

/** The terminal's own foreground or background. Other colours are xterm's 0 to 255. */
export const DEFAULT_COLOUR = 0x1ff;

export const BOLD = 1 << 18;
export const INVERSE = 8 << 18;

export function makePen(foreground: number, background: number, emphasis = 0): Pen {
  return emphasis | (foreground << 9) | background;
}

export function foregroundOf(pen: Pen): number {
  return (pen >> 9) & DEFAULT_COLOUR;
}

export function backgroundOf(pen: Pen): number {
  return pen & DEFAULT_COLOUR;
}

export function withBackground(pen: Pen, background: number): Pen {
  return (pen & ~DEFAULT_COLOUR) | background;
}

/** The same pen as a blessed widget's style. */
export function styleOf(pen: Pen): { fg: number; bg: number; bold: boolean; inverse: boolean } {
  return {
    fg: foregroundOf(pen),
    bg: backgroundOf(pen),
    bold: (pen & BOLD) !== 0,
    inverse: (pen & INVERSE) !== 0,
  };
}
