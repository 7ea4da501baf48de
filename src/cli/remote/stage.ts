// The three ways that a call is served: a report, a full screen, or plain mode.
import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Size } from '../../core/grid.ts';
import type { Call } from '../../ssh/call.ts';
import { InputPacer, shareOfThread } from '../../ssh/input-pacer.ts';
import type { Limits } from '../../ssh/limits.ts';
import { LineEditor } from '../../ssh/line-editor.ts';
import { linesOf } from '../../system/lines.ts';
import { detectTerminal } from '../../terminal/facts.ts';
import { App } from '../../ui/app.ts';
import { converse } from '../../ui/plain/session.ts';
import type { Services } from '../../ui/services.ts';
import { type Activity, overridesOf, type ScreenFlags } from '../screen.ts';

/** Something that is being done for a call. */
export interface Performance {
  /** Rejects with whatever went wrong. */
  readonly done: Promise<unknown>;
  feed(bytes: Buffer): void;
  endInput?(): void;
  /** Input that has arrived and has not been used. */
  waitingBytes(): number;
  stop(): void;
}

export interface Stage {
  readonly call: Call;
  readonly services: Services;
  readonly flags: ScreenFlags;
  readonly limits: Limits;
  defer(draw: () => void): void;
}

const MOST_UNSENT = 16 * 1024;
/** What plain mode is charged, in milliseconds of the thread: for a line or a move, and for what it says. */
const MS_A_STEP = 0.2;
const MS_A_CHARACTER = 0.0005;

/** Each piece waits until the last has left, so a client that does not read costs nothing. */
export function sendReport(call: Call, pieces: Iterable<string>): Performance {
  let stopped = false;
  const send = async (): Promise<void> => {
    for (const piece of pieces) {
      await new Promise<void>((sent) => call.print(piece, sent));
      await nextTurn();
      if (stopped) return;
    }
  };
  return {
    done: send(),
    feed() {},
    waitingBytes: () => 0,
    stop() {
      stopped = true;
    },
  };
}

/** `open` pushes the first pages. */
export function showScreen(stage: Stage, size: Size, open: (app: App) => void): Performance {
  const { call, services, flags, defer } = stage;
  const { window } = stage.limits;
  const fit = ({ width, height }: Size): Size => ({
    width: Math.min(width, window.width),
    height: Math.min(height, window.height),
  });
  if (size.width > window.width || size.height > window.height) {
    call.print(`This server draws on ${window.width}x${window.height} of a window at most.\n`);
  }
  const facts = detectTerminal(call.wishes.env, true);
  const app = new App({
    services,
    output: call,
    size: fit(size),
    facts,
    overrides: overridesOf(flags),
    defer,
  });
  const pacer = new InputPacer(app);
  call.onResize = (wanted) => pacer.resize(fit(wanted));
  app.guard(() => open(app));
  return {
    done: app.closed,
    feed: (bytes) => pacer.feed(bytes),
    waitingBytes: () => pacer.waitingBytes,
    stop() {
      pacer.stop();
      app.close();
    },
  };
}

export function talkPlainly({ call, services, flags }: Stage, activity: Activity): Performance {
  const input = new PassThrough();
  const share = shareOfThread();
  let stopped = false;
  let unfinishedLine = 0;
  let flushed: Promise<void> = Promise.resolve();
  let interrupt = (): void => {};
  const talk = converse({
    services,
    lines: linesOf(input),
    theme: flags.theme,
    write(text) {
      share.spend(text.length * MS_A_CHARACTER);
      flushed = new Promise((sent) => call.print(text, sent));
    },
    async pause() {
      share.spend(MS_A_STEP);
      await (share.waitMs > 0 ? sleep(share.waitMs) : nextTurn());
      if (call.writableLength > MOST_UNSENT) await flushed;
      if (stopped) throw new Error('the session has ended');
    },
  });
  const take = (bytes: Buffer | string): void => {
    const lineEnd = Math.max(bytes.lastIndexOf('\n'), bytes.lastIndexOf('\r'));
    unfinishedLine = lineEnd < 0 ? unfinishedLine + bytes.length : bytes.length - lineEnd - 1;
    if (!input.writableEnded) input.write(bytes);
  };
  const editor = new LineEditor({
    echo: (text) => call.writableLength > MOST_UNSENT || call.write(text),
    enter: take,
    finish: () => input.end(),
    interrupt: () => interrupt(),
  });
  return {
    done: new Promise((resolve, reject) => {
      interrupt = () => resolve(null);
      activity.plainly(talk).then(resolve, reject);
    }),
    feed: (bytes) => (call.size ? editor.feed(bytes) : take(bytes)),
    endInput: () => input.end(),
    waitingBytes: () => Math.max(input.readableLength + input.writableLength, unfinishedLine),
    stop() {
      stopped = true;
      input.end();
    },
  };
}
