import { createRequire } from 'node:module';
import { loadBetterSqlite } from './add-on.cjs';

export type Parameters = Readonly<Record<string, string | number | null>>;

export interface Prepared {
  run(parameters: Parameters): { readonly changes: number; readonly lastInsertRowid: number };
  get(parameters: Parameters): unknown;
  all(parameters: Parameters): unknown[];
}

/** What `node:sqlite` and better-sqlite3 have in common. */
export interface Connection {
  exec(text: string): void;
  prepare(text: string): Prepared;
  close(): void;
}

export type Driver = (file: string, access: 'read' | 'write') => Connection;

type Opener = new (file: string, options: object) => Connection;

let found: Driver | null | undefined;

/** Null when this Node has no SQLite. */
export function findDriver(): Driver | null {
  if (found === undefined) found = builtInDriver() ?? addOnDriver();
  return found;
}

function builtInDriver(): Driver | null {
  const { emitWarning } = process;
  // Some versions call the module experimental as it loads, which would be printed across the board.
  process.emitWarning = () => {};
  try {
    const sqlite = process.getBuiltinModule('node:sqlite') as { DatabaseSync: Opener } | undefined;
    if (!sqlite) return null;
    return (file, access) => new sqlite.DatabaseSync(file, { readOnly: access === 'read' });
  } catch {
    return null;
  } finally {
    process.emitWarning = emitWarning;
  }
}

function addOnDriver(): Driver | null {
  try {
    // The package can be installed without its binary.
    const nativeBinding = createRequire(import.meta.url)('better-sqlite3/build/Release/better_sqlite3.node');
    const Sqlite = loadBetterSqlite() as Opener | null;
    return Sqlite && ((file, access) => new Sqlite(file, { readonly: access === 'read', nativeBinding }));
  } catch {
    return null;
  }
}

const NAMES_OF_CODES: Readonly<Record<number, string>> = {
  3: 'SQLITE_PERM',
  5: 'SQLITE_BUSY',
  8: 'SQLITE_READONLY',
  10: 'SQLITE_IOERR',
  11: 'SQLITE_CORRUPT',
  13: 'SQLITE_FULL',
  14: 'SQLITE_CANTOPEN',
  15: 'SQLITE_PROTOCOL',
  26: 'SQLITE_NOTADB',
};

/** Such as `SQLITE_BUSY` or `ENOSPC`. One driver numbers its errors and the other names them. */
export function errorCode(error: unknown): string {
  const { errcode, code } = Object(error) as { errcode?: number; code?: unknown };
  if (errcode !== undefined) return NAMES_OF_CODES[errcode & 0xff] ?? '';
  return typeof code === 'string' ? code.split('_', 2).join('_') : '';
}
