import { type Sql, statement } from './sql.ts';

/** Entries a row: a move rewrites one short row, and a long game loads from few. Part of the format. */
const CHUNK = 128;

const READ = statement<{ entries: string }>(
  'SELECT entries FROM moves WHERE game_id = @gameId ORDER BY chunk',
);
const WRITE = statement(`
  INSERT INTO moves VALUES (@gameId, @chunk, @entries) ON CONFLICT DO UPDATE SET entries = excluded.entries`);
const CUT = statement('DELETE FROM moves WHERE game_id = @gameId AND chunk >= @chunk');

export function readEntries(sql: Sql, gameId: number): string[] {
  const text = sql.all(READ, { gameId }).map((row) => row.entries);
  return text.length === 0 ? [] : text.join(' ').split(' ');
}

/** Entries before `from` must be stored already. */
export function writeEntries(sql: Sql, gameId: number, entries: readonly string[], from: number): void {
  let chunk = Math.floor(from / CHUNK);
  for (; chunk * CHUNK < entries.length; chunk++) {
    sql.run(WRITE, { gameId, chunk, entries: entries.slice(chunk * CHUNK, (chunk + 1) * CHUNK).join(' ') });
  }
  sql.run(CUT, { gameId, chunk });
}
