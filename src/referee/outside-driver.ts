import type { Race } from '../games/cycles/state.ts';
import type { Driver } from '../play/driver.ts';
import { OutsideBot } from './outside-bot.ts';

/** Seats an outside bot in a person's match. */
export function outsideDriver(command: string, moveMs: number): Driver {
  let bot = new OutsideBot(command);
  // The protocol cannot take a question back, and an undo may follow a fault. Both need a new process.
  const replaceBot = (): void => {
    bot.stop();
    bot = new OutsideBot(command);
  };
  return {
    choose(race, seat, answer) {
      let wanted = true;
      void bot.ask(race as Race, seat, moveMs).then((given) => {
        if (!wanted) return;
        if (!given.ok) replaceBot();
        answer(given.ok ? { moves: [given.move] } : { fault: given.fault.reason });
      });
      return () => {
        wanted = false;
        replaceBot();
      };
    },
    stop: () => bot.stop(),
  };
}
