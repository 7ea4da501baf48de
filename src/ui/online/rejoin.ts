import { restoreTimeline } from '../../play/begin.ts';
import { Match } from '../../play/match.ts';
import type { App } from '../app.ts';
import type { Page } from '../page.ts';
import { isOwnGame } from '../seating.ts';
import { tablePage } from './table.ts';

/**
 * The table of an unfinished shared game, set again if a restart of the server cleared it away.
 * Null for any other game.
 */
export function sharedGamePage(app: App, id: number): Page | null {
  const { lobby, store, games, playerId } = app.services;
  if (!lobby) return null;
  const live = lobby.tables.find(({ gameId }) => gameId === id);
  if (live) return tablePage(app, lobby, live);
  const game = store.games.summary(id);
  if (game?.status !== 'playing' || isOwnGame(game, playerId)) return null;
  const seated = game.occupants.some(
    (occupant) => occupant.kind === 'person' && occupant.playerId === playerId,
  );
  const stored = seated ? store.games.load(id) : null;
  const timeline = stored && restoreTimeline(stored.setup, stored.progress, games);
  if (!stored || !timeline?.ok) return null;
  const journal = store.games.resume(stored);
  return tablePage(
    app,
    lobby,
    lobby.reopen(new Match(stored.setup, timeline.value, stored.progress, journal), journal),
  );
}
