// Nearly every move changes one row. That takes one statement, where `saveGame` takes a transaction of ten.
import type { Occupant } from '../play/record.ts';
import { tailOf, tailStart } from './moves.ts';
import { kilobytesOf, type Place, type Snapshot } from './save.ts';
import { type Sql, statement } from './sql.ts';

/** What only `saveGame` can change. */
export interface Footing {
  readonly occupants: readonly Occupant[];
  readonly assisted: boolean;
  readonly kilobytes: number;
  readonly tailStart: number;
}

// It changes nothing if another writer has been here, or if a player has since moved in another game.
const UPDATE = statement(`
  UPDATE games
  SET revision = revision + 1, played_at = @at, cursor = @cursor, move_count = @moveCount, held = @held, tail = @tail
  WHERE id = @id AND revision = @revision AND NOT EXISTS (
    SELECT 1 FROM members AS here JOIN members AS other USING (player_id)
    WHERE here.game_id = @id AND other.recency >= here.recency AND other.game_id != @id
  )`);

export function footingOf(snapshot: Snapshot): Footing {
  const { occupants, assisted, entries } = snapshot.progress;
  return { occupants, assisted, kilobytes: kilobytesOf(snapshot), tailStart: tailStart(entries) };
}

/** Whether `saveQuickly` can store all that has changed since the game stood on this footing. */
export function isSmallChange(footing: Footing, snapshot: Snapshot, changedFrom: number): boolean {
  const { status, occupants, assisted, entries } = snapshot.progress;
  return (
    status === 'playing' &&
    occupants === footing.occupants &&
    assisted === footing.assisted &&
    kilobytesOf(snapshot) === footing.kilobytes &&
    tailStart(entries) === footing.tailStart &&
    changedFrom >= footing.tailStart
  );
}

/** Null if nothing was written, and `saveGame` must see to it. */
export function saveQuickly(sql: Sql, { id, revision }: Place, snapshot: Snapshot): Place | null {
  const { at, moveCount, progress } = snapshot;
  const { cursor } = progress;
  const held = JSON.stringify(progress.held);
  const tail = tailOf(progress.entries);
  const { changes } = sql.run(UPDATE, { id, revision, at, cursor, moveCount, held, tail });
  return changes > 0 ? { id, revision: revision + 1 } : null;
}
