import { Backlog } from './backlog.ts';
import { backUp } from './backup.ts';
import { storedDaily } from './daily.ts';
import { Database, type DatabaseOptions } from './database.ts';
import { explain } from './fault.ts';
import { storedGames } from './games.ts';
import { storedPlayers } from './players.ts';
import { storedScores } from './scores.ts';
import { storedSettings } from './settings.ts';
import { storedStatistics } from './statistics.ts';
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
    players: storedPlayers(context),
    settings: storedSettings(context),
    games: storedGames(context),
    scores: storedScores(context),
    statistics: storedStatistics(context),
    daily: storedDaily(context),
    trouble() {
      // Once closed, what matters is why the last writes were left.
      const whileOpen = database.fault?.kind === 'closed' ? null : database.fault;
      const fault = whileOpen ?? backlog.fault ?? database.fault;
      return fault && explain(fault, options.file);
    },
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
