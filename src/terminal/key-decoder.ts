import { StringDecoder } from 'node:string_decoder';
import {
  type InputEvent,
  type Key,
  keyOfCharacter,
  keyOfCsi,
  keyOfSs3,
  type MouseEvent,
  mouseOf,
} from './key-names.ts';

const ESC = '\x1b';
const BELL = '\x07';
const PASTE_START = '200~';
const PASTE_END = `${ESC}[201~`;
const LONGEST_PASTE = 4096;
const LONGEST_PARAMETERS = 32;

/** A lone ESC is the Escape key once this long has passed with nothing after it. */
const ESCAPE_MS = 80;
/** The rest of a sequence may lag this far behind on a slow link. */
const SEQUENCE_MS = 1000;

type Mode =
  | 'ground'
  | 'escape'
  /** Escape was reported, but a late `[A` must still not be read as letters. */
  | 'after-escape'
  | 'csi'
  | 'ss3'
  | 'console-function-key'
  | 'old-mouse'
  /** The terminal's late answer to a question that the shell asked, such as its colours. */
  | 'answer'
  | 'paste';

/**
 * Turns a terminal's bytes into keys, however they are split across reads. It has no clock: after each
 * `feed` or `expire` the caller waits `patience` ms for more, and then calls `expire`.
 */
export class KeyDecoder {
  private readonly utf8 = new StringDecoder('utf8');
  private mode: Mode = 'ground';
  private collected = '';
  private pasteTail = '';
  private afterReturn = false;
  private events: InputEvent[] = [];

  /** Null when nothing is unfinished. A paste has no time limit, since its text must never become moves. */
  get patience(): number | null {
    const opensPaste = this.mode === 'csi' && this.collected !== '' && PASTE_START.startsWith(this.collected);
    if (this.mode === 'ground' || this.mode === 'paste' || opensPaste) return null;
    return this.mode === 'escape' ? ESCAPE_MS : SEQUENCE_MS;
  }

  feed(bytes: Uint8Array): InputEvent[] {
    for (const char of this.utf8.write(bytes as Buffer)) this.take(char);
    return this.drain();
  }

  expire(): InputEvent[] {
    if (this.mode === 'escape') this.press('escape');
    if (this.patience !== null) this.mode = this.mode === 'escape' ? 'after-escape' : 'ground';
    return this.drain();
  }

  private drain(): InputEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  private press(key: Key | undefined): void {
    if (key !== undefined) this.events.push({ kind: 'key', key });
  }

  private point(event: MouseEvent | undefined): void {
    if (event) this.events.push(event);
  }

  private enter(mode: Mode): void {
    this.mode = mode;
    this.collected = '';
    this.pasteTail = '';
  }

  private take(char: string): void {
    const endsLine = this.afterReturn && (char === '\n' || char === '\0');
    this.afterReturn = char === '\r' && this.mode !== 'paste';
    if (endsLine) return;
    if (this.mode === 'paste' && char !== '\x03') this.takePasted(char);
    else if (this.mode === 'escape' || this.mode === 'after-escape') this.takeAfterEscape(char);
    else if (this.mode === 'answer' && char === BELL) this.enter('ground');
    else if (this.mode === 'old-mouse' && char === '\0') this.takeOldMouse(char);
    // Any other control character ends a sequence, so Ctrl-C always gets through.
    else if (this.mode === 'ground' || char < ' ') this.takePlain(char);
    else this.takeInSequence(char);
  }

  private takePlain(char: string): void {
    this.enter(char === ESC ? 'escape' : 'ground');
    if (char !== ESC) this.press(keyOfCharacter(char));
  }

  private takeAfterEscape(char: string): void {
    if (char === '[') this.enter('csi');
    else if (char === 'O') this.enter('ss3');
    else if (this.mode === 'escape' && ']P_'.includes(char)) this.enter('answer');
    // The end of an answer.
    else if (this.mode === 'escape' && char === '\\') this.enter('ground');
    else {
      if (this.mode === 'escape') this.press('escape');
      this.takePlain(char);
    }
  }

  private takeInSequence(char: string): void {
    if (this.mode === 'answer') return;
    // rxvt ends a shifted key with `$`, which is otherwise the middle of a sequence.
    const isFinal = char >= '@' || (char === '$' && /^\d+$/.test(this.collected));
    if (this.mode === 'old-mouse') this.takeOldMouse(char);
    else if (this.mode === 'console-function-key') this.enter('ground');
    else if (!isFinal) this.collected = (this.collected + char).slice(0, LONGEST_PARAMETERS);
    else if (this.mode === 'csi') this.finishCsi(this.collected, char);
    else {
      this.press(keyOfSs3(char));
      this.enter('ground');
    }
  }

  private finishCsi(parameters: string, final: string): void {
    this.enter('ground');
    const mouse = /^<(\d+);(\d+);(\d+)[Mm]$/.exec(parameters + final);
    if (mouse) this.point(mouseOf(Number(mouse[1]), Number(mouse[2]), Number(mouse[3]), final === 'm'));
    else if (parameters + final === PASTE_START) this.enter('paste');
    else if (parameters + final === 'M') this.enter('old-mouse');
    else if (parameters + final === '[') this.enter('console-function-key');
    else this.press(keyOfCsi(parameters, final));
  }

  /** Three bytes, each 32 more than its value. Past column 95 they are not ASCII, or are 0, and are dropped. */
  private takeOldMouse(char: string): void {
    this.collected += char;
    if (this.collected.length < 3) return;
    const [code = 0, col = 0, row = 0] = [...this.collected].map((byte) => byte.charCodeAt(0) - 32);
    if (Math.max(code, col, row) < 96) this.point(mouseOf(code, col, row, false));
    this.enter('ground');
  }

  private takePasted(char: string): void {
    this.pasteTail = (this.pasteTail + char).slice(-PASTE_END.length);
    if (this.collected.length < LONGEST_PASTE + PASTE_END.length) this.collected += char;
    if (this.pasteTail !== PASTE_END) return;
    this.events.push({ kind: 'paste', text: this.collected.slice(0, -PASTE_END.length) });
    this.enter('ground');
  }
}
