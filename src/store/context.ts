import type { Backlog } from './backlog.ts';
import type { Database } from './database.ts';

/** What every part of the store is given. */
export interface Context {
  readonly database: Database;
  readonly backlog: Backlog;
  readonly now: () => number;
}
