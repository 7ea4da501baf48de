import { splitLines } from '../core/decode.ts';
import { inert } from '../core/text.ts';
import type { LoadedLevel } from './level.ts';
import type { Ending } from './record.ts';

export interface Replay {
  readonly seed: number;
  readonly moves: readonly string[];
  readonly players?: readonly string[];
  readonly ending?: Ending | null;
}

const REPLAY_KEYS = ['seed', 'moves', 'players', 'ended'];

/** The level's own file, comments and all, under a header that says how one game of it went. */
export function writeReplay(level: LoadedLevel, { seed, moves, players, ending }: Replay): string {
  const header = [`seed: ${seed}`];
  if (players?.length) {
    header.push(`players: ${players.map((name) => inert(name).replaceAll(',', ' ')).join(', ')}`);
  }
  if (ending) header.push(`ended: ${ending.reason} ${ending.seat + 1}`);
  header.push(`moves: ${moves.join(' ')}`.trimEnd());

  const outdated = new Set(REPLAY_KEYS.map((key) => level.file.settings.get(key)?.line));
  const kept = splitLines(level.text).filter(({ line }) => !outdated.has(line));
  // A title such as 7 would be taken for one more move.
  if (kept[0]?.line === level.file.titleLine?.line) header.push('');
  const text = [...header, ...kept.map((source) => printable(source.text))].join('\n');
  return text.endsWith('\n') ? text : `${text}\n`;
}

/** A replay is printed to terminals, and its comments are anyone's text. */
function printable(line: string): string {
  return line.replace(/[\f\v]/g, ' ').replace(/(?!\t)[\p{Cc}\p{Bidi_Control}]/gu, '?');
}
