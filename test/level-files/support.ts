import { decodeText } from '../../src/core/decode.ts';
import { formatProblem } from '../../src/core/problem.ts';
import { GAMES } from '../../src/games/index.ts';
import { readLevel } from '../../src/play/level.ts';

/** Reads text or bytes as a file of them would be read. */
export function read(file) {
  const text = decodeText(Buffer.from(file));
  return text.ok ? readLevel(text.value, GAMES) : text;
}

/** `f:LINE:COLUMN: message`, or what it was read as. */
export function refusalOf(file) {
  const reading = read(file);
  return reading.ok ? `read: ${JSON.stringify(summaryOf(file))}` : formatProblem('f', reading.errors[0]);
}

/** The game, the title and the board, with dots for floor and `/` between rows; or else the refusal. */
export function summaryOf(file) {
  const reading = read(file);
  if (!reading.ok) return refusalOf(file);
  const { game, title, level } = reading.value;
  return [game.id, title, level.rows?.join('/').replaceAll(' ', '.') ?? `${level.size} rooms`];
}
