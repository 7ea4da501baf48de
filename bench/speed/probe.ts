// A program in a pseudo-terminal, with a stopwatch. It reads /proc, so memory figures need Linux.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from 'node-pty';
import { environment } from '../../test/support/program.ts';

/** Output has ended once this long passes without any. */
const QUIET_MS = 25;
const GIVE_UP_MS = 60_000;

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export class Probe {
  readonly startedAt = performance.now();
  readonly exited: Promise<unknown>;
  private readonly child;
  private text = '';
  private lastByteAt = 0;
  private onData = (): void => {};

  constructor([file, ...args]: readonly string[], home: string) {
    const env = environment(home, { HOME: home });
    this.child = spawn(file, args, { name: env.TERM, cols: 80, rows: 24, cwd: home, env });
    this.exited = new Promise((resolve) => this.child.onExit(resolve));
    this.child.onData((text) => {
      this.lastByteAt = performance.now();
      this.text += text;
      this.onData();
    });
  }

  /** Resolves with the milliseconds from the start until the output matches. */
  until(pattern: RegExp): Promise<number> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`never saw ${pattern} in: ${this.text}`)), GIVE_UP_MS);
      this.onData = () => {
        if (!pattern.test(this.text)) return;
        this.onData = () => {};
        clearTimeout(timer);
        resolve(this.lastByteAt - this.startedAt);
      };
      this.onData();
    });
  }

  type(key: string): void {
    this.child.write(key);
  }

  /** The time from a key to the last byte of its answer, which is null if there was none. */
  async press(key: string, quietMs = QUIET_MS): Promise<{ ms: number; bytes: number; text: string } | null> {
    this.text = '';
    const pressedAt = performance.now();
    this.type(key);
    do await sleep(quietMs);
    while (performance.now() - this.lastByteAt < quietMs);
    const { text } = this;
    return text === '' ? null : { ms: this.lastByteAt - pressedAt, bytes: Buffer.byteLength(text), text };
  }

  /** A number from one of the process's files in /proc, such as `VmRSS` in `status`. */
  stat(file: string, field: string): number {
    const text = readFileSync(`/proc/${this.child.pid}/${file}`, 'utf8');
    return Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(text)?.[1]);
  }

  /** What it writes, and how often its main thread wakes, while left alone. */
  async idle(ms: number): Promise<{ bytes: number; wakes: number }> {
    this.text = '';
    const before = this.stat('status', 'voluntary_ctxt_switches');
    await sleep(ms);
    return { bytes: this.text.length, wakes: this.stat('status', 'voluntary_ctxt_switches') - before };
  }

  async stop(signal = 'SIGTERM'): Promise<void> {
    this.child.kill(signal);
    const timer = setTimeout(() => this.child.kill('SIGKILL'), 2000);
    await this.exited;
    clearTimeout(timer);
  }
}
