import type { Seat } from '../core/game.ts';
import { rules } from '../games/cycles/rules.ts';
import { ofSeat, type Pair, rivalOf } from '../games/cycles/seats.ts';
import type { Race } from '../games/cycles/state.ts';
import { type Fault, OutsideBot } from './outside-bot.ts';

export interface SeatFault extends Fault {
  readonly seat: Seat;
}

/** One game between two outside bots. */
export interface Bout {
  /** Null for a draw. */
  readonly winner: Seat | null;
  readonly moves: readonly string[];
  readonly end: Race;
  /** Empty unless the game was ended by a fault. If both bots fail on one move, it is a draw. */
  readonly faults: readonly SeatFault[];
}

/** `commands` are by seat. The bots are asked one after the other, so that they never compete for a processor. */
export async function playBout(
  start: Race,
  commands: Pair<string>,
  moveMs: number,
  onMove?: (race: Race) => void,
): Promise<Bout> {
  const bots: Pair<OutsideBot> = [new OutsideBot(commands[0]), new OutsideBot(commands[1])];
  const moves: string[] = [];
  let race = start;
  try {
    while (!rules.outcome(race)) {
      const { chosen, faults } = await askMovers(race, bots, moveMs);
      const [fault, secondFault] = faults;
      if (fault) return { winner: secondFault ? null : rivalOf(fault.seat), moves, end: race, faults };
      for (const move of chosen) {
        const step = rules.apply(race, move);
        if (step.ok) race = step.state;
      }
      moves.push(...chosen);
      onMove?.(race);
    }
    return { winner: rules.outcome(race)?.winner ?? null, moves, end: race, faults: [] };
  } finally {
    for (const bot of bots) bot.stop();
  }
}

async function askMovers(
  race: Race,
  bots: Pair<OutsideBot>,
  moveMs: number,
): Promise<{ chosen: string[]; faults: SeatFault[] }> {
  const chosen: string[] = [];
  const faults: SeatFault[] = [];
  for (const seat of rules.seatsToMove(race)) {
    const answer = await ofSeat(bots, seat).ask(race, seat, moveMs);
    if (answer.ok) chosen.push(answer.move);
    else faults.push({ ...answer.fault, seat });
  }
  return { chosen, faults };
}
