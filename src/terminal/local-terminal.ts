import type { Size } from '../core/grid.ts';

/** What runs on the process's own terminal. */
export interface Tenant {
  feed(bytes: Uint8Array): void;
  resize(size: Size): void;
  /** Hand the screen back, and stay off it until the next `resize`. */
  pause(): void;
  close(): void;
  readonly closed: Promise<unknown>;
}

const ENDING_SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;

export function localSize(): Size {
  return { width: process.stdout.columns, height: process.stdout.rows };
}

/**
 * Gives a tenant the keyboard, the window's size and the signals until it closes, and resolves to the exit
 * status. On every way out, a crash included, the terminal is left as it was found.
 */
export async function occupyTerminal(
  input: NodeJS.ReadStream,
  moveIn: (suspend: () => void) => Tenant,
): Promise<number> {
  let status = 0;
  let crash: { error: unknown } | undefined;
  const setRaw = (raw: boolean): void => {
    input.setRawMode(raw);
  };
  const refresh = (): void => {
    // The window may have changed while the process was stopped, with no signal to say so.
    process.kill(process.pid, 'SIGWINCH');
    setRaw(false);
    setRaw(true);
    tenant.resize(localSize());
  };
  const suspend = (): void => {
    if (process.platform === 'win32') return;
    tenant.pause();
    setRaw(false);
    process.off('SIGTSTP', suspend);
    // The whole group stops, so that a wrapper such as npm gives the prompt back too.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    refresh();
  };
  const end = (exitStatus: number): void => {
    status ||= exitStatus;
    tenant.close();
  };

  // A terminal that has gone away fails every read and write.
  for (const stream of [input, process.stdout]) stream.on('error', () => end(ENDING_SIGNALS.SIGHUP));
  setRaw(true);
  const tenant = moveIn(suspend);
  const listeners: [NodeJS.EventEmitter, string, (value: never) => void][] = [
    [input, 'data', (bytes: Buffer) => tenant.feed(bytes)],
    [input, 'end', () => end(ENDING_SIGNALS.SIGHUP)],
    [process.stdout, 'resize', () => tenant.resize(localSize())],
    [process, 'SIGTSTP', suspend],
    [process, 'SIGCONT', refresh],
    [process, 'exit', () => tenant.close()],
    [
      process,
      'uncaughtException',
      (error: unknown) => {
        crash = { error };
        tenant.close();
      },
    ],
  ];
  for (const [signal, exitStatus] of Object.entries(ENDING_SIGNALS)) {
    listeners.push([process, signal, () => end(exitStatus)]);
  }
  for (const [emitter, event, listener] of listeners) emitter.on(event, listener as () => void);
  try {
    await tenant.closed;
  } finally {
    setRaw(false);
    input.pause();
    for (const [emitter, event, listener] of listeners) emitter.off(event, listener as () => void);
  }
  if (crash) throw crash.error;
  return status;
}
