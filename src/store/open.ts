import { Backlog } from './backlog.ts';
import { backUp } from './backup.ts';
import { dailyOf } from './daily.ts';
import { Database, type DatabaseOptions } from './database.ts';
import { explain } from './fault.ts';
import { storedGames } from './games.ts';
import { playersOf } from './players.ts';
import { scoresOf } from './scores.ts';
import { settingsOf } from './settings.ts';
import { statisticsOf } from './statistics.ts';
import type { Store } from './store.ts';

export interface StoreOptions extends DatabaseOptions {
  /** Milliseconds since 1970. */
  readonly now: () => number;
  /** Called when writes begin to wait: the cue to call `flush` on a timer until it returns true. */
  readonly onWaiting?: () => void;
}

/** Never throws, and never changes a file that is not a sound store of this release or an older one. */
export function openStore(options: StoreOptions): Store {
  let { onWaiting } = options;
  const database = new Database(options);
  const backlog = new Backlog(database, () => onWaiting?.());
  const context = { database, backlog, now: () => Math.floor(options.now()) };
  return {
    players: playersOf(context),
    settings: settingsOf(context),
    games: storedGames(context),
    scores: scoresOf(context),
    statistics: statisticsOf(context),
    daily: dailyOf(context),
    trouble() {
      // Once closed, what matters is why the last writes were left.
      const fault =
        database.fault?.kind === 'closed'
          ? (backlog.fault ?? database.fault)
          : (database.fault ?? backlog.fault);
      return fault && explain(fault, options.file);
    },
    waiting: () => backlog.fault !== null,
    flush: () => backlog.flush(),
    backup(file) {
      backlog.flush();
      return backUp(database.sql, file);
    },
    close() {
      // A late write must not start a timer that keeps the process alive.
      onWaiting = undefined;
      database.bePatient();
      const saved = backlog.flush();
      database.close();
      return saved;
    },
  };
}
