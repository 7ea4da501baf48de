import type { Budget } from '../core/budget.ts';
import type { Game, LevelFacts, Solution } from '../core/game.ts';
import { accept, type Reading } from '../core/problem.ts';
import { playThrough } from './begin.ts';
import { readLevel } from './level.ts';

/** What a level with no seed of its own is judged and tested with, so that the two agree. */
export const TRIAL_SEED = 1;

export interface Review {
  readonly facts: LevelFacts;
  /** The level's own, if it has one. */
  readonly seed: number | null;
  /** From the start. Null for a game with no solver. */
  readonly solution: Solution | null;
}

/** What is wrong with a level's text, or else whether it can be won. */
export function reviewLevel(text: string, games: readonly Game[], budget: Budget): Reading<Review> {
  const reading = readLevel(text, games);
  if (!reading.ok) return reading;
  const { game, level, facts, seed } = reading.value;
  const replayed = playThrough(reading.value, seed ?? TRIAL_SEED);
  if (!replayed.ok) return replayed;
  const solution = game.solve?.(game.rules.start(level, seed ?? TRIAL_SEED), budget) ?? null;
  return accept({ facts, seed, solution }, reading.warnings);
}
