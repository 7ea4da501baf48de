import type { GameProgress, Occupant } from '../play/record.ts';
import { readEntries } from './moves.ts';
import { type Sql, statement } from './sql.ts';
import type { GameSummary, StoredGame } from './store.ts';

type Encoded = 'occupants' | 'ending' | 'score';

interface SummaryRow extends Omit<GameSummary, Encoded | 'assisted'>, Record<Encoded, string> {
  readonly assisted: number;
}

interface DetailRow {
  readonly levelText: string;
  readonly identity: string;
  readonly cursor: number;
  readonly held: string;
  readonly tail: string;
  readonly revision: number;
}

const SUMMARY = statement<SummaryRow>(`
  SELECT id, game, level, title, seed, daily, occupants, status, winner, ending, assisted, score,
    move_count AS moveCount, started_at AS startedAt, played_at AS playedAt
  FROM games WHERE id = @id`);
const DETAIL = statement<DetailRow>(`
  SELECT text AS levelText, identity, cursor, held, tail, revision
  FROM games JOIN levels ON levels.id = level_id WHERE games.id = @id`);
const SET_OCCUPANTS = statement('UPDATE games SET occupants = @occupants WHERE id = @id');

export function readSummary(sql: Sql, id: number): GameSummary | null {
  const row = sql.get(SUMMARY, { id });
  if (!row) return null;
  return {
    ...row,
    occupants: JSON.parse(row.occupants),
    ending: JSON.parse(row.ending),
    assisted: row.assisted === 1,
    score: JSON.parse(row.score),
  };
}

export function readGame(sql: Sql, id: number): StoredGame | null {
  const summary = readSummary(sql, id);
  const detail = sql.get(DETAIL, { id });
  if (!summary || !detail) return null;
  const { game, level, title, seed, daily, occupants, status, winner, ending, assisted, score } = summary;
  const { levelText, identity, cursor, revision } = detail;
  const entries = readEntries(sql, id, detail.tail);
  const held = JSON.parse(detail.held);
  return {
    id,
    setup: { game, level, title, levelText, identity, seed, daily },
    progress: { occupants, entries, cursor, held, status, winner, ending, assisted, score },
    revision,
  };
}

export type Person = Extract<Occupant, { kind: 'person' }>;

/** What is left of a removed player in a game that they shared. */
export const NOBODY: Person = { kind: 'person', name: 'Someone', playerId: null };

export function playerIdOf(occupant: Occupant | null | undefined): number | null {
  return occupant?.kind === 'person' ? occupant.playerId : null;
}

/** The stored players who hold a seat, each once. */
export function seatedPlayers({ occupants }: Pick<GameProgress, 'occupants'>): number[] {
  return [...new Set(occupants.map(playerIdOf).filter((id) => id !== null))];
}

export function changeOccupant(sql: Sql, id: number, playerId: number, changes: Partial<Person>): void {
  const occupants = (readSummary(sql, id)?.occupants ?? []).map((occupant) =>
    playerIdOf(occupant) === playerId ? { ...occupant, ...changes } : occupant,
  );
  sql.run(SET_OCCUPANTS, { id, occupants: JSON.stringify(occupants) });
}
