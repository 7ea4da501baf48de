import { currentMoves } from '../play/record.ts';
import { deny, grant } from './answer.ts';
import type { Context } from './context.ts';
import { readGame, readSummary } from './game-rows.ts';
import { openJournal } from './journal.ts';
import { gameToContinue, membersOf } from './members.ts';
import { forgetGame, trimGames } from './removal.ts';
import { type Sql, statement } from './sql.ts';
import type { Answer, GameSummary, Games } from './store.ts';

const HISTORY = statement<{ id: number }>(`
  SELECT game_id AS id FROM members WHERE player_id = @playerId AND game_id < @before
  ORDER BY game_id DESC LIMIT @limit`);
const BEGUN = statement<{ level: string; id: number }>(`
  SELECT level, game_id AS id FROM members INDEXED BY members_playing JOIN games ON games.id = game_id
  WHERE player_id = @playerId AND recency IS NOT NULL`);

export function storedGames(context: Context): Games {
  const { database, backlog } = context;

  /** Moves that are waiting would otherwise be missing from what is read. */
  function read<T>(fallback: T, work: (sql: Sql) => T): T {
    backlog.flush();
    return database.read(fallback, work);
  }

  function change<T>(work: (sql: Sql) => Answer<T>): Answer<T> {
    backlog.flush();
    return database.change(work);
  }

  return {
    begin: (setup) => openJournal(context, setup),
    load: (id) => read(null, (sql) => readGame(sql, id)),
    resume: (game) => openJournal(context, game.setup, game),
    toContinue: (playerId) => read(null, (sql) => toContinue(sql, playerId)),
    begun: (playerId) => read(new Map(), (sql) => begun(sql, playerId)),
    history: (playerId, { before = Number.MAX_SAFE_INTEGER, limit = 50 } = {}) =>
      read([], (sql) =>
        sql.all(HISTORY, { playerId, before, limit }).flatMap(({ id }) => readSummary(sql, id) ?? []),
      ),
    summary: (id) => read(null, (sql) => readSummary(sql, id)),
    moves: (id) => read([], (sql) => movesOf(sql, id)),
    belongsTo: (id, playerId) => read(false, (sql) => membersOf(sql, id).includes(playerId)),
    discard: (id, playerId) => change((sql) => discard(sql, id, playerId)),
    trim: (playerId, kilobytes) => change((sql) => grant(trimGames(sql, playerId, kilobytes))),
  };
}

function toContinue(sql: Sql, playerId: number): GameSummary | null {
  const id = gameToContinue(sql, playerId);
  return id === null ? null : readSummary(sql, id);
}

function begun(sql: Sql, playerId: number): Map<string, number> {
  const newest = new Map<string, number>();
  for (const { level, id } of sql.all(BEGUN, { playerId })) {
    newest.set(level, Math.max(id, newest.get(level) ?? id));
  }
  return newest;
}

function movesOf(sql: Sql, id: number): string[] {
  const game = readGame(sql, id);
  return game ? currentMoves(game.progress) : [];
}

function discard(sql: Sql, id: number, playerId: number): Answer<null> {
  const game = readSummary(sql, id);
  if (!game || !membersOf(sql, id).includes(playerId)) return deny('You have no such game.');
  if (game.status !== 'playing') return deny('That game is over, and stays in your history.');
  if (game.daily !== null) return deny('That is your one attempt at a daily board. Play it to the end.');
  forgetGame(sql, id, playerId);
  return grant(null);
}
