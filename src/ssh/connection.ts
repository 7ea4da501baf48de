import type { Socket } from 'node:net';
import type { Connection as Client, Session } from 'ssh2';
import { Allowance } from './allowance.ts';
import { Call, hearWishes, type Line } from './call.ts';
import { packetSizeOf, sendFarewell } from './internals.ts';
import type { Log } from './log.ts';
import { answerLogin, type Doorkeeper, type Login } from './login.ts';

export interface ConnectionOptions {
  readonly address: string;
  readonly loginMs: number;
  readonly allows: Doorkeeper;
  readonly log: Log;
  ahead(): number;
  onCall(call: Call): void;
}

/** An agent may offer many keys before the right one. */
const MOST_ATTEMPTS = 40;
const SMALLEST_PACKET = 1024;
const BYTES_A_SECOND = 32 * 1024;
/** A new key exchange or session is a few bytes to ask for, and milliseconds to serve. */
const BYTES_FOR_HEAVY_REQUEST = 8 * 1024;
/** Frames are skipped long before this, so only a client that asks and never reads gets here. */
const MOST_UNSENT = 1024 * 1024;
const PARTING_MS = 1000;

/** One socket, from before its login until it closes. It carries one session at a time. */
export class Connection {
  private readonly socket: Socket;
  private readonly options: ConnectionOptions;
  private readonly bytes = new Allowance(2 * BYTES_A_SECOND, BYTES_A_SECOND);
  private client: Client | null = null;
  private login: Login | null = null;
  private session: Session | null = null;
  private call: Call | null = null;
  private deadline: NodeJS.Timeout | undefined;
  private attempts = 0;
  private ending = false;

  /** ssh2 must have been given the socket already. */
  constructor(socket: Socket, options: ConnectionOptions) {
    this.socket = socket;
    this.options = options;
    socket.on('data', (chunk: Buffer) => this.pace(chunk.length));
    socket.once('end', () => this.cut());
    socket.once('close', () => {
      this.ending = true;
      clearTimeout(this.deadline);
      this.call?.drop();
      if (!this.login && this.attempts > 0) options.log('login-failed', { address: options.address });
    });
    this.awaitSession();
  }

  /** ssh2 has read the client's first line. */
  attach(client: Client): void {
    this.client = client;
    client.on('error', () => this.cut());
    client.on('rekey', () => this.bytes.spend(BYTES_FOR_HEAVY_REQUEST));
    client.on('authentication', (attempt) => {
      if (++this.attempts > MOST_ATTEMPTS) this.dismiss(`More than ${MOST_ATTEMPTS} attempts to log in.`);
      if (this.ending) return;
      answerLogin(attempt, this.options.allows, (login) => {
        this.login = login;
      });
    });
    client.on('session', (accept, reject) => {
      this.bytes.spend(BYTES_FOR_HEAVY_REQUEST);
      if (this.session || this.ending || !this.login) reject();
      else this.serve(accept(), this.login);
    });
  }

  /** Ends the connection with a reason, where there is no session to give it on. */
  dismiss(words: string): void {
    if (this.ending) return;
    this.options.log('dismissed', { address: this.options.address, reason: words });
    if (this.client) sendFarewell(this.client, words);
    else if (this.socket.writable) this.socket.write(`${words}\r\n`);
    this.socket.end();
    this.cut();
  }

  /** A client that has been told its session is over closes by itself, and this is for the others. */
  cut(): void {
    if (this.ending) return;
    this.ending = true;
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.socket.destroy(), PARTING_MS);
    this.call?.drop();
  }

  private serve(session: Session, login: Login): void {
    if (packetSizeOf(session) < SMALLEST_PACKET) {
      this.dismiss(`The client must take packets of ${SMALLEST_PACKET} bytes.`);
      return;
    }
    const { address, ahead, onCall } = this.options;
    const line: Line = { socket: this.socket, caller: { ...login, address }, ahead, cut: () => this.cut() };
    let call: Call | null = null;
    const release = (): void => {
      if (this.session !== session) return;
      this.session = null;
      this.call = null;
      this.awaitSession();
    };
    this.session = session;
    session.once('close', () => (call ? call.drop() : release()));
    session.on('window-change', (_accept, _reject, { cols, rows }) =>
      call?.resize({ width: cols, height: rows }),
    );
    hearWishes(session, (channel, wishes) => {
      if (this.ending) return;
      clearTimeout(this.deadline);
      call = new Call(line, channel, wishes, release);
      this.call = call;
      onCall(call);
    });
  }

  private awaitSession(): void {
    if (this.ending) return;
    const { loginMs } = this.options;
    const words = `No session began within ${Math.ceil(loginMs / 1000)} seconds. Connect again.`;
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.dismiss(words), loginMs);
  }

  /** Stops reading from a client that sends too fast, whatever its packets hold. */
  private pace(length: number): void {
    const { socket, bytes } = this;
    if (socket.writableLength > MOST_UNSENT) this.dismiss('The client has stopped reading.');
    bytes.spend(length);
    const { waitMs } = bytes;
    if (waitMs === 0) return;
    socket.pause();
    setTimeout(() => socket.resume(), waitMs).unref();
  }
}
