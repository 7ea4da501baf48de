// The 2010 Google AI Challenge's protocol: a map goes in, and one digit comes out.
import type { Seat } from '../core/game.ts';
import { sizeOf } from '../core/grid.ts';
import { HEADINGS, type Heading } from '../games/cycles/heading.ts';
import { type Arena, HEADS, WALL } from '../games/cycles/level.ts';
import { ofSeat, rivalOf } from '../games/cycles/seats.ts';

/** The arena as the bot in `seat` is shown it: itself as 1, and trails as walls. */
export function writeMap({ rows }: Arena, seat: Seat): string {
  const { width, height } = sizeOf(rows);
  const shown: Readonly<Record<string, string>> = {
    [ofSeat(HEADS, seat)]: HEADS[0],
    [ofSeat(HEADS, rivalOf(seat))]: HEADS[1],
  };
  const lines = rows.map((row) => row.replace(/[^ #]/g, (letter) => shown[letter] ?? WALL));
  return `${width} ${height}\n${lines.join('\n')}\n`;
}

export function writeAnswer(heading: Heading): string {
  return `${HEADINGS.indexOf(heading) + 1}\n`;
}

export function readAnswer(line: string): Heading | undefined {
  return HEADINGS.find((_, index) => line.trim() === String(index + 1));
}
