import type { GameProgress, GameSetup, Occupant } from '../play/record.ts';
import { claimAttempt, hasAttempted } from './daily.ts';
import { NOBODY, playerIdOf, seatedPlayers } from './game-rows.ts';
import { hashOf } from './hash.ts';
import { chargeMembers, markLatest, membersOf, seatMembers } from './members.ts';
import { tailOf, writeChunks } from './moves.ts';
import { presentId, touchPlayer } from './player-rows.ts';
import { forgetGame } from './removal.ts';
import { fileResults } from './results.ts';
import { type Sql, statement } from './sql.ts';

/** A game's row, as one writer last saw it. */
export interface Place {
  readonly id: number;
  readonly revision: number;
}

export interface Snapshot {
  readonly setup: GameSetup;
  readonly progress: GameProgress;
  readonly moveCount: number;
  readonly at: number;
}

interface Stored extends Place {
  readonly occupants: string;
  readonly kilobytes: number;
}

/** A game's rows and index entries, less its level and moves. */
const OVERHEAD_BYTES = 700;
const ENTRY_BYTES = 2;

const FIND = statement<Stored>(`
  SELECT id, revision, occupants, kilobytes FROM games WHERE id = @id AND revision = @revision`);
const FIND_LEVEL = statement<{ id: number }>('SELECT id FROM levels WHERE hash = @hash');
const ADD_LEVEL = statement(
  'INSERT INTO levels (hash, identity, text) VALUES (@hash, @identity, @levelText)',
);
const ADD_GAME = statement(`
  INSERT INTO games (game, level, title, level_id, seed, daily, started_at, played_at)
  VALUES (@game, @level, @title, @levelId, @seed, @daily, @at, @at)`);
const UPDATE = statement(`
  UPDATE games SET revision = revision + 1, played_at = @at, kilobytes = @kilobytes, occupants = @occupants,
    cursor = @cursor, move_count = @moveCount, held = @held, status = @status, winner = @winner,
    ending = @ending, assisted = @assisted, score = @score, tail = @tail
  WHERE id = @id`);

/**
 * Writes a game at `place`, whose entries before `changedFrom` are stored there. If the row has been changed
 * by another writer, or is gone, the whole game goes to a new one.
 */
export function saveGame(
  sql: Sql,
  place: Place | null,
  snapshot: Snapshot,
  changedFrom: number,
): Place | null {
  const { setup, moveCount, at } = snapshot;
  const occupants = snapshot.progress.occupants.map((occupant) => presentOccupant(sql, occupant));
  const progress = { ...snapshot.progress, occupants };
  const seated = seatedPlayers(progress);
  const found = place && sql.get(FIND, { ...place });
  // Its players have been removed, and it must not bring their games back.
  if (!found && seated.length === 0 && seatedPlayers(snapshot.progress).length > 0) return null;

  const stored = found ?? addGame(sql, setup, seated, at);
  const { id } = stored;
  const kilobytes = kilobytesOf(snapshot);
  const columns = columnsOf(progress);
  if (kilobytes !== stored.kilobytes) chargeMembers(sql, id, kilobytes - stored.kilobytes);
  sql.run(UPDATE, { id, at, kilobytes, moveCount, ...columns });
  writeChunks(sql, id, progress.entries, found ? changedFrom : 0);
  if (columns.occupants !== stored.occupants) seatMembers(sql, id, seated);

  if (progress.status === 'playing') for (const playerId of seated) markLatest(sql, id, playerId, at);
  else fileResults(sql, id, setup.identity);
  return { id, revision: stored.revision + 1 };
}

/** Takes a game out of the store, unless another writer has changed it. */
export function withdrawGame(sql: Sql, place: Place): void {
  if (!sql.get(FIND, { ...place })) return;
  for (const playerId of membersOf(sql, place.id)) forgetGame(sql, place.id, playerId);
}

/** A player may be merged or removed in mid-game. */
function presentOccupant(sql: Sql, occupant: Occupant): Occupant {
  const id = playerIdOf(occupant);
  if (id === null) return occupant;
  const playerId = presentId(sql, id);
  return playerId === null ? NOBODY : { kind: 'person', name: occupant.name, playerId };
}

function addGame(sql: Sql, setup: GameSetup, seated: readonly number[], at: number): Stored {
  const { game, level, title, seed, daily: date } = setup;
  const counts = date !== null && !seated.some((playerId) => hasAttempted(sql, playerId, date));
  const levelId = addLevel(sql, setup);
  const daily = counts ? date : null;
  const id = sql.run(ADD_GAME, { game, level, title, levelId, seed, daily, at }).lastInsertRowid;
  for (const playerId of seated) {
    touchPlayer(sql, playerId, at);
    if (counts) claimAttempt(sql, playerId, date, id);
  }
  return { id, revision: 0, occupants: '[]', kilobytes: 0 };
}

function addLevel(sql: Sql, { identity, levelText }: GameSetup): number {
  const hash = hashOf(JSON.stringify([identity, levelText]));
  return (
    sql.get(FIND_LEVEL, { hash })?.id ?? sql.run(ADD_LEVEL, { hash, identity, levelText }).lastInsertRowid
  );
}

export function kilobytesOf({ setup, progress }: Snapshot): number {
  const levelBytes = setup.levelText.length + setup.identity.length;
  return Math.ceil((OVERHEAD_BYTES + levelBytes + ENTRY_BYTES * progress.entries.length) / 1024);
}

function columnsOf(progress: GameProgress): Record<string, string | number | null> {
  return {
    occupants: JSON.stringify(progress.occupants),
    cursor: progress.cursor,
    held: JSON.stringify(progress.held),
    status: progress.status,
    winner: progress.winner,
    ending: JSON.stringify(progress.ending),
    assisted: Number(progress.assisted),
    score: JSON.stringify(progress.score),
    tail: tailOf(progress.entries),
  };
}
