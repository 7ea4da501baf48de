import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Display } from '../../src/terminal/display.ts';
import {
  BOLD,
  backgroundOf,
  DEFAULT_COLOUR,
  foregroundOf,
  INVERSE,
  makePen,
} from '../../src/terminal/pen.ts';
import { RICH_TERMINAL } from '../support/app.ts';
import { Emulator } from '../support/emulator.ts';

const SIZE = { width: 12, height: 4 };
const OPTIONS = { facts: RICH_TERMINAL, title: 'Test', mouse: false, paper: makePen(7, 232) };

const colour = fc.constantFrom(DEFAULT_COLOUR, 1, 9, 46, 232);
const stroke = fc.record({
  row: fc.integer({ min: -1, max: 4 }),
  col: fc.integer({ min: -2, max: 12 }),
  text: fc.string({ unit: fc.constantFrom(...'ab █é倉庫'), maxLength: 6 }),
  pen: fc
    .tuple(colour, colour, fc.constantFrom(0, BOLD, INVERSE, BOLD | INVERSE))
    .map((parts) => makePen(...parts)),
});

function open(output = { writableLength: 0 }, onReady = () => {}) {
  const screen = new Emulator(SIZE.width, SIZE.height);
  const sent = [];
  output.write = (text, done) => {
    screen.show(text);
    sent.push(done);
  };
  return { screen, sent, display: new Display(output, SIZE, onReady) };
}

/** A blank cell shows only its background, unless it is inverted. */
function looks(char, foreground, background, bold, inverse) {
  return char === ' ' && !inverse ? [char, background] : [char, foreground, background, bold, inverse];
}

describe('the display', () => {
  it('leaves on the terminal exactly what was painted, frame after frame', async () => {
    const frames = fc.array(fc.array(stroke, { maxLength: 8 }), { minLength: 1, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(frames, async (painted) => {
        const { screen, display } = open();
        let lines = [];
        for (const strokes of painted) {
          display.frame(OPTIONS, (surface) => {
            surface.clear();
            for (const { row, col, text, pen } of strokes) surface.text(row, col, text, pen);
            lines = structuredClone(surface.screen.lines);
          });
        }
        await screen.waitFor('');
        for (const [row, line] of lines.entries()) {
          for (const [col, [pen, char]] of line.entries()) {
            if (char === '') continue;
            const cell = screen.terminal.buffer.active.getLine(row).getCell(col);
            const [ink, paper] = [cell.getFgColor(), cell.getBgColor()].map(
              (index) => index & DEFAULT_COLOUR,
            );
            expect(looks(cell.getChars() || ' ', ink, paper, !!cell.isBold(), !!cell.isInverse())).toEqual(
              looks(char, foregroundOf(pen), backgroundOf(pen), !!(pen & BOLD), !!(pen & INVERSE)),
            );
          }
        }
      }),
      { numRuns: 150 },
    );
  });

  it("shows nothing of another display's frame", async () => {
    const [one, two] = [open(), open()];
    one.display.frame(OPTIONS, (surface) => surface.text(0, 0, 'secret', makePen(2, 0)));
    two.display.frame(OPTIONS, (surface) => surface.text(1, 0, 'mine', makePen(2, 0)));
    expect((await two.screen.waitFor('mine')).trim()).toBe('mine');
  });

  it('writes once for a change, and not at all for none', () => {
    const { screen, display } = open();
    for (const text of ['one', 'one', 'ore'])
      display.frame(OPTIONS, (surface) => surface.text(1, 0, text, makePen(2, 232)));
    expect(screen.writes.slice(1)).toEqual(['\x1b[2;2Hr']);
  });

  it('skips frames while the link is full, then asks for the newest', () => {
    const output = { writableLength: 0 };
    let asked = 0;
    const { screen, sent, display } = open(output, () => asked++);
    const show = (text) => display.frame(OPTIONS, (surface) => surface.text(0, 0, text, makePen(2, 0)));
    show('1');
    output.writableLength = 100_000;
    show('2');
    show('3');
    expect(screen.writes).toHaveLength(1);
    output.writableLength = 0;
    sent[0]();
    expect(asked).toBe(1);
  });
});
