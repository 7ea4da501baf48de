import { type GameProgress, type GameSetup, RESTART } from '../play/record.ts';
import type { Job } from './backlog.ts';
import type { Context } from './context.ts';
import { type Footing, footingOf, isSmallChange, saveQuickly } from './quick-save.ts';
import { type Place, type Snapshot, saveGame, withdrawGame } from './save.ts';
import type { Sql } from './sql.ts';
import type { StoredGame, StoredJournal } from './store.ts';

/** One game on its way to the store: its latest state, and how much of that is written. */
class Draft implements Job {
  place: Place | null = null;
  forked = false;
  readonly #setup: GameSetup;
  readonly #restarts: number[] = [];
  #latest: Snapshot | null = null;
  #length = 0;
  #unwrittenFrom = 0;
  #uncommitted: Place | null = null;
  /** Null until this writer has saved the whole game once. */
  #footing: Footing | null = null;

  constructor(setup: GameSetup) {
    this.#setup = setup;
  }

  static resuming({ id, revision, setup, progress }: StoredGame): Draft {
    const draft = new Draft(setup);
    draft.note(progress, 0, 0);
    draft.place = { id, revision };
    draft.#unwrittenFrom = progress.entries.length;
    return draft;
  }

  /** The last progress, once the game is over. */
  get end(): GameProgress | null {
    const progress = this.#latest?.progress;
    return progress && progress.status !== 'playing' ? progress : null;
  }

  note(given: GameProgress, changedFrom: number, at: number): void {
    // The match may go on changing its list, which must not reach a finished game that waits to be written.
    const progress = given.status === 'playing' ? given : { ...given, entries: [...given.entries] };
    const from = Math.min(changedFrom, this.#length, progress.entries.length);
    this.#findRestarts(progress.entries, from);
    const lastRestart = this.#restarts.findLast((index) => index < progress.cursor) ?? -1;
    this.#latest = { setup: this.#setup, progress, moveCount: progress.cursor - lastRestart - 1, at };
    this.#length = progress.entries.length;
    this.#unwrittenFrom = Math.min(this.#unwrittenFrom, from);
  }

  writeQuickly(sql: Sql): boolean {
    const { place } = this;
    const latest = this.#latest;
    if (!place || !latest || !this.#footing) return false;
    if (!isSmallChange(this.#footing, latest, this.#unwrittenFrom)) return false;
    const saved = saveQuickly(sql, place, latest);
    if (!saved) return false;
    this.place = saved;
    this.#unwrittenFrom = this.#length;
    return true;
  }

  write(sql: Sql): void {
    this.#uncommitted = this.#latest && saveGame(sql, this.place, this.#latest, this.#unwrittenFrom);
  }

  written(): void {
    if (this.place && this.#uncommitted && this.place.id !== this.#uncommitted.id) this.forked = true;
    this.place = this.#uncommitted;
    this.#footing = this.#latest && footingOf(this.#latest);
    this.#unwrittenFrom = this.#length;
  }

  /** Kept up as entries change, because searching them at every move would slow a long game. */
  #findRestarts(entries: readonly string[], from: number): void {
    while ((this.#restarts.at(-1) ?? -1) >= from) this.#restarts.pop();
    for (let index = from; index < entries.length; index++) {
      if (entries[index] === RESTART) this.#restarts.push(index);
    }
  }
}

export function openJournal({ backlog, now }: Context, setup: GameSetup, stored?: StoredGame): StoredJournal {
  let draft = stored ? Draft.resuming(stored) : new Draft(setup);
  let finished: Draft | null = null;
  return {
    get id() {
      return draft.place?.id ?? null;
    },
    get forked() {
      return draft.forked;
    },
    write(progress, changedFrom) {
      if (draft.end) finished = draft;
      if (finished?.end && isSameEnd(finished.end, progress)) {
        // Undo and then redo lead back to the finished game, and must not count it twice.
        if (draft !== finished) backlog.submit(draft, withdrawalOf(draft));
        draft = finished;
        return;
      }
      if (draft === finished) draft = new Draft({ ...setup, daily: null });
      draft.note(progress, changedFrom, now());
      backlog.submit(draft, draft);
    },
  };
}

function withdrawalOf({ place }: Draft): Job {
  return { write: (sql) => place && withdrawGame(sql, place) };
}

/** Someone who leaves the table after the end causes a write, which is no new game. */
function isSameEnd(end: GameProgress, progress: GameProgress): boolean {
  return (
    end.status === progress.status &&
    end.winner === progress.winner &&
    end.cursor === progress.cursor &&
    end.entries.length === progress.entries.length &&
    end.entries.every((entry, index) => entry === progress.entries[index])
  );
}
