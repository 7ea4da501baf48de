import { GAMES } from '../../games/index.ts';
import type { Call } from '../../ssh/call.ts';
import { messageOf } from '../../ssh/log.ts';
import type { Answer, Player } from '../../store/store.ts';
import { isDumb } from '../../terminal/facts.ts';
import { accountEntry } from '../../ui/online/account.ts';
import { lobbyEntry } from '../../ui/online/lobby.ts';
import { memberOf } from '../../ui/seating.ts';
import type { Services } from '../../ui/services.ts';
import { BAD_INPUT, Failure, WRONG_USAGE } from '../failure.ts';
import { checkTheme } from '../screen.ts';
import type { Order } from './command-line.ts';
import type { Hall } from './hall.ts';
import { flooded, idle, PARTINGS, type Parting, tooLong } from './partings.ts';
import type { Request } from './requests.ts';
import { noteInterruption, openFirstPages, takeInterruption } from './resume.ts';
import { drawSecretSeed } from './seeds.ts';
import { type Performance, sendReport, showScreen, talkPlainly } from './stage.ts';
import { rationedThinker } from './thinkers.ts';

/** One player's session, from the moment it is known who they are. */
export class Visit {
  readonly player: Player;
  readonly call: Call;
  private readonly hall: Hall;
  private readonly thinker: ReturnType<typeof rationedThinker>;
  private readonly services: Services;
  private readonly startedAt = performance.now();
  private heardAt = this.startedAt;
  private performance: Performance | null = null;
  private checks: NodeJS.Timeout | undefined;
  private inLobby = false;
  private over = false;

  constructor(hall: Hall, call: Call, player: Player) {
    const { store, lobby, library, themes, limits } = hall;
    const desk = { kilobytes: limits.kilobytes, link: (code: string) => this.link(code) };
    this.hall = hall;
    this.call = call;
    this.player = player;
    this.thinker = rationedThinker(hall.thinker);
    this.services = {
      games: GAMES,
      library,
      themes,
      store,
      lobby,
      playerId: player.id,
      thinker: this.thinker,
      folders: null,
      get menuEntries() {
        return [lobbyEntry(lobby), accountEntry(store.players.get(player.id) ?? player, desk)];
      },
      now: Date.now,
      drawSeed: drawSecretSeed,
    };
  }

  /** True for the one session of a player that has their place in the lobby. */
  get isPlaying(): boolean {
    return this.inLobby;
  }

  /** `early` is what was typed while the store was busy. */
  begin(order: Order, early: { input: readonly Buffer[]; ended: boolean }): void {
    const { call, hall } = this;
    call.onDrop = () => this.end(PARTINGS.dropped);
    try {
      this.performance = this.perform(order(this.services));
    } catch (error) {
      this.fail(error);
      return;
    }
    this.performance.done.then(
      () => this.end(PARTINGS.done),
      (error) => this.fail(error),
    );
    this.checks = setInterval(() => this.check(), hall.limits.checkMs);
    call.onInput = (bytes) => this.hear(bytes);
    call.onInputEnd = () => this.performance?.endInput?.();
    for (const bytes of early.input) this.hear(bytes);
    if (early.ended) call.onInputEnd();
  }

  end(parting: Parting): void {
    if (this.over) return;
    this.stop(parting);
    const reassurance = parting.saved && this.player.kind !== 'guest' ? ['Your games are saved.'] : [];
    this.call.end(parting.status ?? BAD_INPUT, [...(parting.words ?? []), ...reassurance]);
    if (parting.status === undefined) this.call.line.cut();
  }

  /** Throws a Failure if it cannot be done, and then has disturbed no other session. */
  private perform(request: Request): Performance {
    const { call, hall } = this;
    if (request.kind === 'report') {
      hall.admit(this, 'report');
      return sendReport(call, request.pieces);
    }
    const { kind, flags, activity } = request;
    const services = kind === 'watch' ? { ...this.services, lobby: undefined } : this.services;
    const stage = { call, services, flags, limits: hall.limits, defer: hall.frames.add };
    if (flags.theme !== undefined) checkTheme(services, flags.theme);
    if (call.size && !flags.plain && !isDumb(call.wishes.env)) {
      this.enter(kind);
      return showScreen(stage, call.size, (app) => {
        if (kind === 'watch' && activity.onScreen) app.push(activity.onScreen(app));
        else openFirstPages(app, activity);
      });
    }
    if (!activity.plainly) throw new Failure('zombie-tui: this needs a full screen; use ssh -t', WRONG_USAGE);
    if (hall.lobby.tableOf(this.player.id)) {
      throw new Failure('You are in a game at a table, which needs a full screen; use ssh -t');
    }
    this.enter(kind);
    // Plain mode's menu offers to continue the game.
    takeInterruption(services);
    return talkPlainly(stage, activity);
  }

  private enter(kind: 'play' | 'watch'): void {
    this.hall.admit(this, kind);
    this.inLobby = kind === 'play';
    if (this.inLobby) this.hall.lobby.arrive(memberOf(this.services));
  }

  private hear(bytes: Buffer): void {
    const { limits } = this.hall;
    if (this.over) return;
    this.heardAt = performance.now();
    this.performance?.feed(bytes);
    if ((this.performance?.waitingBytes() ?? 0) > limits.waitingBytes) this.end(flooded(limits));
  }

  private check(): void {
    const { store, limits, lobby } = this.hall;
    const { id } = this.player;
    const player = store.players.get(id);
    const entries = this.inLobby ? (lobby.gameOf(id)?.match.timeline.entries.length ?? 0) : 0;
    if (!player && !store.trouble()) this.end(PARTINGS.removed);
    else if (player?.banned) this.end(PARTINGS.banned);
    else if (performance.now() - this.heardAt > limits.idleMs) this.end(idle(limits));
    else if (entries > limits.entries) this.end(tooLong(limits));
    else if (player) this.hall.tidyUp(player);
  }

  /** On success this visit gives way to one of the player who made the code. */
  private link(code: string): Answer<unknown> {
    const { hall, call, player } = this;
    const answer = hall.tryLinkCode(call.line.caller.address, player, code);
    if (answer.ok) {
      queueMicrotask(() => {
        if (this.over) return;
        this.stop(PARTINGS.linked);
        hall.receive(call, '');
      });
    }
    return answer;
  }

  private fail(error: unknown): void {
    if (this.over) return;
    if (error instanceof Failure) {
      this.end({ reason: 'refused', words: error.lines, status: error.status });
      return;
    }
    const where = error instanceof Error ? error.stack?.split('\n')[1]?.trim() : undefined;
    this.hall.log('error', { player: this.player.id, message: messageOf(error), where });
    this.end(PARTINGS.error);
  }

  private stop({ reason, interrupted, final }: Parting): void {
    const { hall, player } = this;
    const mayReturn = player.kind !== 'guest' && !final;
    this.over = true;
    clearInterval(this.checks);
    if (this.inLobby && mayReturn && interrupted) noteInterruption(this.services);
    this.performance?.stop();
    this.thinker.stop();
    if (this.inLobby && !mayReturn) hall.lobby.unseat(player.id);
    if (this.inLobby) hall.lobby.depart(player.id);
    const name = hall.store.players.get(player.id)?.name ?? player.name;
    hall.release(this);
    const seconds = Math.round((performance.now() - this.startedAt) / 1000);
    hall.log('leave', { player: player.id, name, reason, seconds });
  }
}
