import type { Json } from '../core/game.ts';
import type { Context } from './context.ts';
import { presentId } from './player-rows.ts';
import { type Sql, statement } from './sql.ts';
import type { Settings } from './store.ts';

const READ = statement<{ settings: string }>('SELECT settings FROM players WHERE id = @id');
const WRITE = statement('UPDATE players SET settings = @settings WHERE id = @id');

export function storedSettings({ database, backlog }: Context): Settings {
  // Changes, not whole objects, so that a late write keeps what another process has set meanwhile.
  const unwritten = new Map<number, Json>();
  return {
    get(id) {
      const stored = database.read({}, (sql) => readSettings(sql, id));
      const fields = Object.entries({ ...stored, ...unwritten.get(id) });
      return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
    },
    update(id, latest) {
      const changes = { ...unwritten.get(id), ...latest };
      unwritten.set(id, changes);
      backlog.submit(`settings ${id}`, {
        write: (sql) => changeSettings(sql, presentId(sql, id) ?? id, changes),
        written: () => unwritten.delete(id),
      });
    },
  };
}

/** Where both have a setting, `into` keeps its own. */
export function mergeSettings(sql: Sql, from: number, into: number): void {
  changeSettings(sql, into, { ...readSettings(sql, from), ...readSettings(sql, into) });
}

function readSettings(sql: Sql, id: number): Json {
  return JSON.parse(sql.get(READ, { id })?.settings ?? '{}');
}

function changeSettings(sql: Sql, id: number, changes: Json): void {
  sql.run(WRITE, { id, settings: JSON.stringify({ ...readSettings(sql, id), ...changes }) });
}
