import { KeyDecoder } from './key-decoder.ts';
import type { InputEvent } from './key-names.ts';

/** A key decoder with its timer. The timer runs only while a sequence is unfinished. */
export class Keyboard {
  private readonly decoder = new KeyDecoder();
  private readonly deliver: (events: readonly InputEvent[]) => void;
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;

  constructor(deliver: (events: readonly InputEvent[]) => void) {
    this.deliver = deliver;
  }

  feed(bytes: Uint8Array): void {
    this.pass(this.decoder.feed(bytes));
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private pass(events: readonly InputEvent[]): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.stopped) return;
    const { patience } = this.decoder;
    if (patience !== null) {
      // Timers run before reads, so on a busy machine the rest of the sequence may be waiting unread.
      const timer = setTimeout(() => setImmediate(expire), patience);
      const expire = (): void => {
        if (this.timer === timer) this.pass(this.decoder.expire());
      };
      this.timer = timer;
    }
    if (events.length > 0) this.deliver(events);
  }
}
