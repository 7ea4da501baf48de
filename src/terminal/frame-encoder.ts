import { charWidth } from '../core/text.ts';
import { toAscii } from './ascii.ts';

interface Rendition {
  foreground: string;
  background: string;
  /** SGR codes such as bold, each followed by `;`. */
  emphasis: string;
}

const PLAIN: Rendition = { foreground: '39', background: '49', emphasis: '' };
// biome-ignore lint/suspicious/noControlCharactersInRegex: it reads escape sequences
const TOKEN = /\x1b\[([\d;]*)([Hm])|([^\x1b]+)/g;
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
    for (const [, parameters = '', command, text] of drawn.matchAll(TOKEN)) {
      if (command === 'm') wanted = readRendition(parameters);
      else if (command === 'H') [row = 1, col = 1] = parameters.split(';').map(Number);
      else if (text) {
        output += this.moveTo(row, col) + this.changeTo(wanted, text.trim() === '');
        output += unicode ? text : text.replace(/[^ -~]/g, toAscii);
        for (const char of text) col += charWidth(char);
        this.cursor = { row, col };
      }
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
    const showsInk = (rendition: Rendition): boolean => /[47];/.test(rendition.emphasis);
    if (blank && shown.background === wanted.background && !showsInk(shown) && !showsInk(wanted)) return '';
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

function readRendition(parameters: string): Rendition {
  if (parameters === '') return PLAIN;
  const rendition = { ...PLAIN };
  for (const code of parameters.match(COLOUR_OR_EMPHASIS) ?? []) {
    if (code.length === 1) rendition.emphasis += `${code};`;
    else if (code[0] === '3' || code[0] === '9') rendition.foreground = code;
    else rendition.background = code;
  }
  return rendition;
}
