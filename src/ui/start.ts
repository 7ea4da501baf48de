// The play page for a game of one's own: a new one, a stored one, or one taken over from a replay.
import type { Seat } from '../core/game.ts';
import type { Reading } from '../core/problem.ts';
import type { NamedLevel } from '../play/begin.ts';
import { playable } from '../play/library.ts';
import type { Match } from '../play/match.ts';
import type { App } from './app.ts';
import { sharedGamePage } from './online/rejoin.ts';
import { driveOthers, forkNotice, type NewGame, openingNew, openingStored } from './own-match.ts';
import { type Binding, bind, type Page } from './page.ts';
import { CHOICES } from './preferences.ts';
import { MessagePage } from './screens/message.ts';
import { pageAfter } from './screens/opening.ts';
import { PlayPage } from './screens/play.ts';
import { hidesSeed } from './services.ts';

export function newGamePage(app: App, named: NamedLevel, wishes: Partial<NewGame> = {}): Page {
  const options = { ...wishes, opponent: wishes.opponent ?? app.preferences.opponent };
  return pageAfter(app, openingNew(app.services, named, options), (match) => sitDown(app, match, options));
}

/** Goes on, as a new and assisted game, from where a replay stands. */
export function takeOverPage(app: App, named: NamedLevel, seed: number, moves: readonly string[]): Page {
  const level = { ...named.level, moves: moves.map((move) => ({ move })), ending: null };
  return newGamePage(app, { ...named, level }, { seed, assisted: true });
}

export function storedGamePage(app: App, id: number): Page {
  const shared = sharedGamePage(app, id);
  if (shared) return shared;
  return pageAfter(app, openingStored(app.services, id), (match) => {
    const rival = match.ok
      ? match.value.occupants.find((occupant) => occupant.kind === 'computer')
      : undefined;
    return sitDown(app, match, { opponent: (rival && CHOICES.opponent[rival.strength - 1]) ?? 'person' });
  });
}

function sitDown(app: App, opened: Reading<Match>, options: NewGame): Page {
  if (!opened.ok) return new MessagePage(app, 'This game cannot be opened', opened.errors[0]?.message ?? '');
  const match = opened.value;
  const seats: Seat[] = match.occupants.flatMap(({ kind }, seat) => (kind === 'person' ? [seat] : []));
  const faults: string[] = [];
  const stopOthers = driveOthers(match, app.thinker, options, (words) => faults.push(words));
  if (hidesSeed(app.services, match)) markIfReopened(match);
  const hide = app.services.lobby?.show(app.services.playerId, match);
  return new PlayPage(app, {
    match,
    seats,
    aids: match.setup.daily === null,
    notices: () => [...(match.ending ? faults.slice(-1) : []), ...forkNotice(match)],
    afterwards: (play) => choicesAfter(app, match, play, options),
    leave() {
      stopOthers();
      hide?.();
    },
  });
}

/** The ending shows the seed, so whoever starts again after it could have solved the game. */
function markIfReopened(match: Match): void {
  let seedShown = false;
  match.listen(() => {
    if (match.outcome) seedShown = true;
    else if (seedShown) match.markAssisted();
  });
}

function choicesAfter(app: App, match: Match, play: Page, options: NewGame): Binding[] {
  const { setup, level, outcome } = match;
  const again: NamedLevel = {
    id: setup.level,
    title: setup.title,
    level: { ...level, moves: [], ending: null },
  };
  const retry = bind('r', setup.daily ? 'practise' : 'retry', () => {
    app.replace(newGamePage(app, again, { ...options, daily: undefined, assisted: false }), play);
  });
  const levels = playable(app.services.library.list(level.game.id));
  const index = levels.findIndex(({ id }) => id === setup.level);
  const following = index < 0 ? undefined : levels[index + 1];
  if (!following || options.outsider) return [retry];
  const next = bind('n', 'next level', () => {
    app.replace(newGamePage(app, following, { opponent: options.opponent }), play);
  });
  const beaten = outcome?.winner == null || match.occupants[outcome.winner]?.kind === 'person';
  return outcome?.status === 'won' && beaten ? [next, retry] : [retry, next];
}
