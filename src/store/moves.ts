// A game's entries lie in rows of `moves`, a full chunk to a row, and the rest in its own row as `tail`.
// So a move changes one row, and a long game loads from few. A game from version 1 of the schema may end
// in a short chunk, which its next save moves to the tail.
import { type Sql, statement } from './sql.ts';

/** Part of the format. */
const CHUNK = 128;

const READ = statement<{ entries: string }>(
  'SELECT entries FROM moves WHERE game_id = @gameId ORDER BY chunk',
);
const WRITE = statement(`
  INSERT INTO moves VALUES (@gameId, @chunk, @entries) ON CONFLICT DO UPDATE SET entries = excluded.entries`);
const CUT = statement('DELETE FROM moves WHERE game_id = @gameId AND chunk >= @chunk');

export function tailStart(entries: readonly string[]): number {
  return entries.length - (entries.length % CHUNK);
}

export function tailOf(entries: readonly string[]): string {
  return entries.slice(tailStart(entries)).join(' ');
}

export function readEntries(sql: Sql, gameId: number, tail: string): string[] {
  const chunks = sql.all(READ, { gameId }).map((row) => row.entries);
  const text = [...chunks, tail].join(' ').trim();
  return text === '' ? [] : text.split(' ');
}

/** Entries before `from` must be stored already. */
export function writeChunks(sql: Sql, gameId: number, entries: readonly string[], from: number): void {
  const count = Math.floor(entries.length / CHUNK);
  for (let chunk = Math.floor(from / CHUNK); chunk < count; chunk++) {
    sql.run(WRITE, { gameId, chunk, entries: entries.slice(chunk * CHUNK, (chunk + 1) * CHUNK).join(' ') });
  }
  sql.run(CUT, { gameId, chunk: count });
}
