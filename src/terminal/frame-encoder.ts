import { textWidth } from '../core/text.ts';
import { toAscii } from './ascii.ts';

interface Rendition {
  foreground: string;
  background: string;
  /** SGR codes such as bold, each followed by `;`. */
  emphasis: string;
  /** True if a space shows the foreground: underlined or inverse. */
  inksBlanks: boolean;
}

const PLAIN: Rendition = { foreground: '39', background: '49', emphasis: '', inksBlanks: false };
const CSI = '\x1b[';
const COLOUR_OR_EMPHASIS = /[34]8;5;\d+|\d+/g;

/**
 * Shortens blessed's output. Blessed resets and restates every colour for each changed run of cells; this
 * remembers the terminal's cursor and colours across frames and sends only what differs.
 */
export class FrameEncoder {
  private shown: Rendition = PLAIN;
  private cursor: { row: number; col: number } | null = null;

  /** Call when something else has written to the terminal. Returns what makes the two agree again. */
  reset(): string {
    this.shown = PLAIN;
    this.cursor = null;
    return '\x1b[m';
  }

  encode(drawn: string, unicode: boolean): string {
    let output = '';
    let wanted = PLAIN;
    let row = 1;
    let col = 1;
    // Blessed writes nothing but cursor moves, renditions and text, so each piece is one code and its text.
    for (const piece of drawn.split(CSI)) {
      const codeLength = piece.search(/[Hm]/) + 1;
      const parameters = piece.slice(0, codeLength - 1);
      if (piece[codeLength - 1] === 'm') wanted = renditionOf(parameters);
      else if (codeLength > 0) {
        row = Number.parseInt(parameters, 10);
        col = Number(parameters.slice(parameters.indexOf(';') + 1));
      }
      const text = piece.slice(codeLength);
      if (text === '') continue;
      output += this.moveTo(row, col) + this.changeTo(wanted, text.trim() === '');
      output += unicode ? text : text.replace(/[^ -~]/g, toAscii);
      col += textWidth(text);
      this.cursor = { row, col };
    }
    return output;
  }

  private moveTo(row: number, col: number): string {
    const { cursor } = this;
    if (cursor?.row !== row || cursor.col > col) return `\x1b[${row};${col}H`;
    const gap = col - cursor.col;
    return gap === 0 ? '' : `\x1b[${gap === 1 ? '' : gap}C`;
  }

  private changeTo(wanted: Rendition, blank: boolean): string {
    let { shown } = this;
    if (shown === wanted) return '';
    if (blank && shown.background === wanted.background && !shown.inksBlanks && !wanted.inksBlanks) return '';
    let codes = '';
    if (shown.emphasis !== wanted.emphasis) {
      if (shown.emphasis === '1;') codes = '22;';
      else if (shown.emphasis !== '') [codes, shown] = ['0;', PLAIN];
      codes += wanted.emphasis;
    }
    if (shown.background !== wanted.background) codes += `${wanted.background};`;
    if (shown.foreground !== wanted.foreground) codes += `${wanted.foreground};`;
    this.shown = wanted;
    return codes === '' ? '' : `\x1b[${codes.slice(0, -1)}m`;
  }
}

/** It holds no more than the pens of the themes in use. */
const renditions = new Map([['', PLAIN]]);

function renditionOf(parameters: string): Rendition {
  const known = renditions.get(parameters);
  if (known) return known;
  const rendition = { ...PLAIN };
  for (const code of parameters.match(COLOUR_OR_EMPHASIS) ?? []) {
    if (code.length === 1) rendition.emphasis += `${code};`;
    else if (code[0] === '3' || code[0] === '9') rendition.foreground = code;
    else rendition.background = code;
  }
  rendition.inksBlanks = /[47];/.test(rendition.emphasis);
  renditions.set(parameters, rendition);
  return rendition;
}
