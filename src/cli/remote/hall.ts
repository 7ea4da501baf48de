import type { Library } from '../../play/library.ts';
import { Lobby } from '../../play/lobby/lobby.ts';
import type { Thinker } from '../../play/thinking.ts';
import { networkOf } from '../../ssh/addresses.ts';
import type { Call } from '../../ssh/call.ts';
import type { Limits } from '../../ssh/limits.ts';
import { type Log, messageOf } from '../../ssh/log.ts';
import { tooManyFromAddress } from '../../ssh/server.ts';
import { deny } from '../../store/answer.ts';
import type { Answer, Player, Store } from '../../store/store.ts';
import type { ThemeShelf } from '../../ui/themes/theme.ts';
import { BAD_INPUT, Failure } from '../failure.ts';
import { type Order, readOrder } from './command-line.ts';
import { FrameQueue } from './frame-queue.ts';
import { BANNED, PARTINGS, WENT_WRONG } from './partings.ts';
import type { Request } from './requests.ts';
import { drawSecretSeed } from './seeds.ts';
import { Visit } from './visit.ts';

export interface HallOptions {
  readonly store: Store;
  readonly library: Library;
  readonly themes: ThemeShelf;
  readonly thinker: Thinker;
  readonly limits: Limits;
  readonly log: Log;
}

const BUSY_RETRY_MS = 100;
const BUSY_RETRIES = 150;
const EXPIRE_GUESTS_MS = 2000;
const TOUCH_AFTER_MS = 60 * 60_000;
const MOST_CODES = 5;
const FORGET_CODES_MS = 10 * 60_000;

/** All that a server's sessions share, and the door that they come in by. */
export class Hall {
  readonly store: Store;
  readonly library: Library;
  readonly themes: ThemeShelf;
  readonly thinker: Thinker;
  readonly limits: Limits;
  readonly log: Log;
  readonly lobby: Lobby;
  readonly frames = new FrameQueue();
  private readonly visits = new Set<Visit>();
  private readonly codesTried = new Map<string, number>();
  private readonly chores: NodeJS.Timeout[];
  private closed = false;

  constructor({ store, library, themes, thinker, limits, log }: HallOptions) {
    this.store = store;
    this.library = library;
    this.themes = themes;
    this.thinker = thinker;
    this.limits = limits;
    this.log = log;
    const after = (ms: number, action: () => void): (() => void) => {
      const timer = setTimeout(action, ms);
      return () => clearTimeout(timer);
    };
    const clock = { now: () => performance.now(), after };
    this.lobby = new Lobby({ clock, thinker, drawSeed: drawSecretSeed, begin: store.games.begin });
    this.chores = [
      setInterval(() => store.players.expireGuests(), EXPIRE_GUESTS_MS),
      setInterval(() => this.codesTried.clear(), FORGET_CODES_MS),
    ];
  }

  /** Finds out who is calling and what for, and serves them or says why not. */
  receive(call: Call, command = call.wishes.command): void {
    const early = { input: [] as Buffer[], ended: false };
    let earlyBytes = 0;
    let retry: NodeJS.Timeout | undefined;
    call.onInput = (bytes) => {
      earlyBytes += bytes.length;
      if (earlyBytes <= this.limits.waitingBytes) early.input.push(bytes);
    };
    call.onInputEnd = () => {
      early.ended = true;
    };
    call.onDrop = () => clearTimeout(retry);
    const identify = (order: Order, retries: number): void => {
      const { fingerprint, user, address } = call.line.caller;
      const { players } = this.store;
      const answer = fingerprint === null ? players.newGuest() : players.forKey(fingerprint, user);
      if (!answer.ok && answer.busy && retries > 0 && !this.closed) {
        retry = setTimeout(() => identify(order, retries - 1), BUSY_RETRY_MS);
      } else if (!answer.ok) this.turnAway(call, new Failure(answer.reason));
      else if (answer.value.banned) this.turnAway(call, new Failure(BANNED));
      else {
        const { id, name } = answer.value;
        this.log('enter', { player: id, name, address, key: fingerprint, command });
        new Visit(this, call, answer.value).begin(order, early);
      }
    };
    try {
      identify(readOrder(command), BUSY_RETRIES);
    } catch (error) {
      this.turnAway(call, error);
    }
  }

  /** Throws a Failure if there is no room. A player's new session takes the place of their old one. */
  admit(visit: Visit, kind: Request['kind']): void {
    const { limits, visits } = this;
    const own = [...visits].filter((other) => other.player.id === visit.player.id && other.isPlaying);
    const stale = kind === 'play' ? own[0] : undefined;
    if (this.closed) throw new Failure('The server is stopping. Try again soon.');
    if (!stale && visit.call.line.ahead() >= limits.perAddress) throw new Failure(tooManyFromAddress(limits));
    if (!stale && kind !== 'report' && visits.size >= limits.players) {
      throw new Failure(`The server is full: it takes ${limits.players} at once. Try again later.`);
    }
    stale?.end(PARTINGS.takenOver);
    if (kind !== 'report') visits.add(visit);
  }

  /** A guest who leaves no game behind is forgotten at once. */
  release(visit: Visit): void {
    const player = this.store.players.get(visit.player.id);
    this.visits.delete(visit);
    if (player?.kind === 'guest' && player.games === 0 && !player.banned)
      this.store.players.remove(player.id);
    else if (player) this.tidyUp(player);
  }

  /** Holds a player to their share of the store, and keeps a guest who is still here from expiring. */
  tidyUp({ id, kilobytes, seenAt }: Player): void {
    const { store, limits } = this;
    if (Date.now() - seenAt > TOUCH_AFTER_MS) store.players.touch(id);
    const trimmed = kilobytes > limits.kilobytes ? store.games.trim(id, limits.kilobytes) : null;
    if (trimmed?.ok && trimmed.value > 0) this.log('trim', { player: id, games: trimmed.value });
  }

  /** Keys cost nothing to make, so tries are counted by address. Right ones too: a merge is slow. */
  tryLinkCode(address: string, player: Player, code: string): Answer<Player> {
    const network = networkOf(address);
    const tried = this.codesTried.get(network) ?? 0;
    if (tried >= MOST_CODES)
      return deny('Too many codes have been tried from your address. Try again in ten minutes.');
    const answer = this.store.players.link(player.id, code);
    if (answer.ok) this.log('link', { player: player.id, into: answer.value.id });
    if (answer.ok || !answer.busy) this.codesTried.set(network, tried + 1);
    return answer;
  }

  /** Ends every session. Tables stop first, so that nobody loses a game by being sent away. */
  close(): void {
    this.closed = true;
    for (const chore of this.chores) clearInterval(chore);
    this.lobby.close();
    for (const visit of [...this.visits]) visit.end(PARTINGS.stopping);
  }

  private turnAway(call: Call, error: unknown): void {
    const { address, fingerprint } = call.line.caller;
    const known = error instanceof Failure;
    this.log(known ? 'refuse' : 'error', {
      address,
      key: fingerprint,
      message: known ? error.lines[0] : messageOf(error),
    });
    call.end(known ? error.status : BAD_INPUT, known ? error.lines : [WENT_WRONG]);
  }
}
