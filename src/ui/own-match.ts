// Opens a match of one's own, for a screen or for plain mode: a new one, or one from the store.
import { accept, type Reading, refuse } from '../core/problem.ts';
import { type NamedLevel, playingThrough, restoring, setupOf } from '../play/begin.ts';
import { type Driver, drive, driveComputers } from '../play/driver.ts';
import { Match } from '../play/match.ts';
import type { Thinker } from '../play/thinking.ts';
import { finish, type Work } from '../play/work.ts';
import type { Opponent } from './preferences.ts';
import { isOwnGame, occupantsFor } from './seating.ts';
import { isRemote, type Services } from './services.ts';

export interface NewGame {
  /** Without one, the level's own seed or else a fresh one. */
  readonly seed?: number;
  /** Who takes a rival's seat. */
  readonly opponent: Opponent;
  /** Takes the rival's seat in place of the opponent. */
  readonly outsider?: { readonly name: string; start(): Driver };
  /** The date, when this is the attempt at a daily board that counts. */
  readonly daily?: string;
  /** Marks the game as assisted from the start. */
  readonly assisted?: boolean;
}

/** A level that is a replay goes on from its last move, as an assisted game. */
export function newMatch(services: Services, named: NamedLevel, options: NewGame): Reading<Match> {
  return finish(openingNew(services, named, options));
}

export function* openingNew(services: Services, named: NamedLevel, options: NewGame): Work<Reading<Match>> {
  const { level } = named;
  const { outsider } = options;
  const seed = options.seed ?? level.seed ?? services.drawSeed();
  const timeline = yield* playingThrough(level, seed);
  if (!timeline.ok) return timeline;
  const occupants = occupantsFor(level, services, options.opponent);
  // If the game is continued later, the strongest computer stands in.
  if (outsider) occupants[1] = { kind: 'computer', name: outsider.name, strength: 3 };
  // On a server, whoever picks the seed could have solved that game beforehand.
  const foreknown = isRemote(services) && options.seed !== undefined && options.seed !== level.seed;
  const assisted = options.assisted || foreknown || level.moves.length > 0 || outsider !== undefined;
  const setup = setupOf(named, seed, options.daily);
  const start = { occupants, ending: level.ending, assisted };
  const match = new Match(setup, timeline.value, start, services.store.games.begin(setup));
  if (options.daily || (level.moves.length > 0 && !match.outcome)) match.save();
  return accept(match);
}

export function* openingStored({ store, games, playerId }: Services, id: number): Work<Reading<Match>> {
  const stored = store.games.load(id);
  if (!stored) return refuse(`Game ${id} is no longer in the store.`);
  const { setup, progress } = stored;
  if (!isOwnGame(progress, playerId)) return refuse('That game needs its other players.');
  const timeline = yield* restoring(setup, progress, games);
  return timeline.ok
    ? accept(new Match(setup, timeline.value, progress, store.games.resume(stored)))
    : timeline;
}

export function forkNotice({ forked, setup }: Match): string[] {
  const what = setup.daily ? 'practice' : 'a separate game';
  return forked ? [`Another window has moved in this game, so this is now ${what}.`] : [];
}

/** Sets the match's other seats playing. Returns the function that stops them. */
export function driveOthers(
  match: Match,
  thinker: Thinker,
  { outsider }: Pick<NewGame, 'outsider'>,
  onFault: (words: string) => void,
): () => void {
  if (!outsider) return driveComputers(match, thinker);
  return drive(match, 1, outsider.start(), (why) => onFault(`${outsider.name}: ${why}`));
}
