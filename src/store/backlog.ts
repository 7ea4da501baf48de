import type { Database } from './database.ts';
import { Fault } from './fault.ts';
import type { Sql } from './sql.ts';

/** A write that is kept until it succeeds. */
export interface Job {
  /** Runs in a transaction, perhaps many times, so it must change nothing outside the database. */
  write(sql: Sql): void;
  /** A way to the same end in one statement, if there is one just now. False leaves it all to `write`. */
  writeQuickly?(sql: Sql): boolean;
  /** Called once the last `write` is committed. */
  written?(): void;
}

/** Writes in order, and keeps what fails for the next try. */
export class Backlog {
  private readonly database: Database;
  private readonly onWaiting: () => void;
  private readonly jobs = new Map<unknown, Job>();
  private lastFault: Fault | null = null;

  constructor(database: Database, onWaiting: () => void) {
    this.database = database;
    this.onWaiting = onWaiting;
  }

  /** Why writes are waiting. Null when none is. */
  get fault(): Fault | null {
    return this.lastFault;
  }

  /** Replaces any waiting job of the same key, so that long trouble does not pile them up. */
  submit(key: unknown, job: Job): void {
    const wasClear = this.jobs.size === 0;
    if (wasClear && this.database.tryAlone((sql) => job.writeQuickly?.(sql) ?? false)) return;
    this.jobs.delete(key);
    this.jobs.set(key, job);
    if (!this.flush() && wasClear) this.onWaiting();
  }

  flush(): boolean {
    this.lastFault = null;
    for (const [key, job] of this.jobs) {
      const result = this.database.write((sql) => job.write(sql));
      if (result instanceof Fault) {
        this.lastFault = result;
        // An unknown fault may be this job's alone. Any other would stop the rest too.
        if (result.kind !== 'unknown') break;
      } else {
        this.jobs.delete(key);
        job.written?.();
      }
    }
    return this.jobs.size === 0;
  }
}
