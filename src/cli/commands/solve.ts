import type { Budget } from '../../core/budget.ts';
import type { Solution } from '../../core/game.ts';
import { playingThrough } from '../../play/begin.ts';
import { writeReplay } from '../../play/replay-file.ts';
import type { Timeline } from '../../play/timeline.ts';
import { advance } from '../../play/work.ts';
import { defineCommand } from '../command.ts';
import { BAD_INPUT, complain, Failure, valueOrFail } from '../failure.ts';
import { JSON_FLAG, LEVEL, SEED } from '../flags.ts';
import { openLevel } from '../open-level.ts';
import { jsonOf, print } from '../print.ts';
import { drawSeed } from '../services.ts';

const PROGRESS_MS = 200;
/** Kept back from the time allowed, for checking the answer and leaving. */
const CLOSING_MS = 50;

function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= 86_400) return value;
  throw new Error(`--seconds is "${text}"; give a number above 0 and up to 86400`);
}

/** Lasts until so long after the process began. On a terminal it keeps one line of progress up to date. */
function watchedBudget(limit: number): Budget & { note(best: Solution): void; clear(): void } {
  const show = (text: string): void => void (process.stderr.isTTY && process.stderr.write(`\r${text}\x1b[K`));
  const deadline = Math.max(limit * 1000 - CLOSING_MS, performance.now() + limit * 250);
  let best = 'no win yet';
  let shownAt = performance.now();
  return {
    spend() {
      const now = performance.now();
      if (now - shownAt >= PROGRESS_MS) {
        shownAt = now;
        show(`Searching, ${(now / 1000).toFixed(1)} of ${limit} s: ${best}`);
      }
      return now < deadline;
    },
    note(found) {
      if (found.result === 'solved') best = `best so far ${found.turns} turns, ${found.faults} bites`;
    },
    clear: () => show(''),
  };
}

/** A win is left on the timeline, which also knows the limit on moves. */
function solveAndPlay(timeline: Timeline, budget: ReturnType<typeof watchedBudget>): Solution {
  if (timeline.outcome?.status === 'draw') return { result: 'unwinnable' };
  const found = timeline.level.game.solve?.(timeline.now.state, budget, budget.note) ?? { result: 'unknown' };
  if (found.result !== 'solved') return found;
  for (const move of found.moves) timeline.pushMove(move);
  return timeline.outcome?.status === 'won' ? found : { result: 'unknown' };
}

export const solve = defineCommand({
  usage: 'solve <level>',
  summary: 'Find a win in Zombie Chase, and print it as a replay',
  options: (yargs) =>
    yargs
      .positional('level', LEVEL)
      .options({
        seed: SEED,
        seconds: {
          type: 'string',
          requiresArg: true,
          coerce: seconds,
          describe: 'The longest to search (5)',
        },
        json: JSON_FLAG,
      })
      .example('$0 solve zombie/warehouse --seed 7 > win.txt', 'Then watch it with "replay win.txt"'),
  run(args) {
    const { level } = openLevel(args.level);
    const { game } = level;
    if (!game.solve) throw new Failure(`${args.level}: there is no solver for ${game.id} levels`);
    if (level.ending) throw new Failure(`${args.level}: this game has ended; remove its "ended:" line`);
    const seed = args.seed ?? level.seed ?? drawSeed();
    const budget = watchedBudget(args.seconds ?? 5);
    const opened = advance(playingThrough(level, seed), () => budget.spend(1));
    const timeline = opened && valueOrFail(args.level, opened.value);
    const found: Solution = timeline ? solveAndPlay(timeline, budget) : { result: 'unknown' };
    budget.clear();

    const win = found.result === 'solved' ? found : null;
    if (args.json) {
      const { turns = null, faults: bites = null, optimal = false } = win ?? {};
      print(
        jsonOf({ result: found.result, seed, moves: win?.moves.join(' ') ?? null, turns, bites, optimal }),
      );
    } else if (win) {
      print(`; ${win.turns} turns, ${win.faults} bites${win.optimal ? ', proved best' : ''}\n`);
      print(writeReplay(level, { seed, moves: timeline?.entries ?? [] }));
    } else {
      const why =
        found.result === 'unknown' ? 'no win was found; more --seconds may find one' : 'it cannot be won';
      complain([`${args.level}: with seed ${seed}, ${why}`]);
    }
    return win ? 0 : BAD_INPUT;
  },
});
