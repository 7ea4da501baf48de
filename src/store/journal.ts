import { type GameProgress, type GameSetup, RESTART } from '../play/record.ts';
import type { Job } from './backlog.ts';
import type { Context } from './context.ts';
import { type Footing, footingOf, isSmallChange, saveQuickly } from './quick-save.ts';
import { type Place, type Snapshot, saveGame, withdrawGame } from './save.ts';
import type { Sql } from './sql.ts';
import type { StoredGame, StoredJournal } from './store.ts';

/** One game on its way to the store: its latest state, and how much of that is written. */
class PendingGame implements Job {
  place: Place | null = null;
  forked = false;
  private readonly setup: GameSetup;
  private readonly restarts: number[] = [];
  private latest: Snapshot | null = null;
  private length = 0;
  private unwrittenFrom = 0;
  private uncommitted: Place | null = null;
  /** Null until this writer has saved the whole game once. */
  private footing: Footing | null = null;

  constructor(setup: GameSetup) {
    this.setup = setup;
  }

  static resuming({ id, revision, setup, progress }: StoredGame): PendingGame {
    const pending = new PendingGame(setup);
    pending.note(progress, 0, 0);
    pending.place = { id, revision };
    pending.unwrittenFrom = progress.entries.length;
    return pending;
  }

  /** The last progress, once the game is over. */
  get end(): GameProgress | null {
    const progress = this.latest?.progress;
    return progress && progress.status !== 'playing' ? progress : null;
  }

  note(given: GameProgress, changedFrom: number, at: number): void {
    // The match may go on changing its list, which must not reach a finished game that waits to be written.
    const progress = given.status === 'playing' ? given : { ...given, entries: [...given.entries] };
    const from = Math.min(changedFrom, this.length, progress.entries.length);
    this.findRestarts(progress.entries, from);
    const lastRestart = this.restarts.findLast((index) => index < progress.cursor) ?? -1;
    this.latest = { setup: this.setup, progress, moveCount: progress.cursor - lastRestart - 1, at };
    this.length = progress.entries.length;
    this.unwrittenFrom = Math.min(this.unwrittenFrom, from);
  }

  writeQuickly(sql: Sql): boolean {
    const { place, latest, footing } = this;
    if (!place || !latest || !footing) return false;
    if (!isSmallChange(footing, latest, this.unwrittenFrom)) return false;
    const saved = saveQuickly(sql, place, latest);
    if (!saved) return false;
    this.place = saved;
    this.unwrittenFrom = this.length;
    return true;
  }

  write(sql: Sql): void {
    this.uncommitted = this.latest && saveGame(sql, this.place, this.latest, this.unwrittenFrom);
  }

  written(): void {
    if (this.place && this.uncommitted && this.place.id !== this.uncommitted.id) this.forked = true;
    this.place = this.uncommitted;
    this.footing = this.latest && footingOf(this.latest);
    this.unwrittenFrom = this.length;
  }

  /** Kept up as entries change, because searching them at every move would slow a long game. */
  private findRestarts(entries: readonly string[], from: number): void {
    while ((this.restarts.at(-1) ?? -1) >= from) this.restarts.pop();
    for (let index = from; index < entries.length; index++) {
      if (entries[index] === RESTART) this.restarts.push(index);
    }
  }
}

export function openJournal({ backlog, now }: Context, setup: GameSetup, stored?: StoredGame): StoredJournal {
  let pending = stored ? PendingGame.resuming(stored) : new PendingGame(setup);
  let finished: PendingGame | null = null;
  return {
    get id() {
      return pending.place?.id ?? null;
    },
    get forked() {
      return pending.forked;
    },
    write(progress, changedFrom) {
      if (pending.end) finished = pending;
      if (finished?.end && isSameEnd(finished.end, progress)) {
        // Undo and redo, or restart and undo, lead back to the finished game, and must not count it twice.
        if (pending !== finished) backlog.submit(pending, withdrawalOf(pending));
        pending = finished;
        return;
      }
      if (pending === finished) pending = new PendingGame({ ...setup, daily: null });
      pending.note(progress, changedFrom, now());
      backlog.submit(pending, pending);
    },
  };
}

function withdrawalOf({ place }: PendingGame): Job {
  return { write: (sql) => place && withdrawGame(sql, place) };
}

/** Someone who leaves the table after the end causes a write, which is no new game. */
function isSameEnd(end: GameProgress, progress: GameProgress): boolean {
  return (
    end.status === progress.status &&
    end.winner === progress.winner &&
    end.cursor === progress.cursor &&
    end.entries.slice(0, end.cursor).every((entry, index) => entry === progress.entries[index])
  );
}
