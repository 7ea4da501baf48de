import { nodeBudget } from '../../src/core/budget.ts';
import { createDice, type Dice } from '../../src/core/dice.ts';
import { Field } from '../../src/games/cycles/engine/field.ts';
import { Filler } from '../../src/games/cycles/engine/filler.ts';
import { Judge } from '../../src/games/cycles/engine/judge.ts';
import { Meter } from '../../src/games/cycles/engine/meter.ts';
import { StepSearch, type Tuning } from '../../src/games/cycles/engine/step-search.ts';
import { cycles } from '../../src/games/cycles/index.ts';
import type { Arena } from '../../src/games/cycles/level.ts';
import { readLevel } from '../../src/play/level.ts';

/** A position from the first player's side. */
export interface Moment {
  /** Each situation times each term: what the weights multiply. */
  readonly inputs: readonly number[];
  /** The mean of both searches' scores. Null in the last position, where the cycles are apart. */
  readonly score: number | null;
  /** True if a random move was played from here, so that what followed says nothing about it. */
  readonly strayed: boolean;
}

export interface PlayedGame {
  readonly moments: readonly Moment[];
  /** The first player's points. */
  readonly points: number;
}

export interface Conditions {
  readonly nodes: number;
  /** How many moves in a hundred are random, after the opening. */
  readonly strayPercent: number;
}

const RANDOM_OPENING = 3;
const FILLER_NODES = 1500;

/** Generated arenas of many sizes; one in eight is cleared to an empty room. */
function practiceArena(seed: number, dice: Dice): Arena {
  const height = dice.pick([11, 13, 15, 15, 17, 19, 22, 25, 25, 28]);
  const size = { width: height + dice.below(2), height };
  const text = cycles.generate?.({ seed, difficulty: dice.between(1, 5), size });
  const loaded = readLevel(text?.ok ? text.value : '', [cycles]);
  if (!loaded.ok) throw new Error(`no arena for seed ${seed}`);
  const arena = loaded.value.level as Arena;
  if (dice.below(8) > 0) return arena;
  const clear = (row: string): string => `#${row.slice(1, -1).replaceAll('#', ' ')}#`;
  return { ...arena, rows: arena.rows.map((row, index) => (index % (height - 1) === 0 ? row : clear(row))) };
}

/** Plays until the cycles are apart, then counts who can ride further. */
export function playGame(
  seed: number,
  tunings: readonly [Tuning, Tuning],
  conditions: Conditions,
): PlayedGame {
  const dice = createDice(seed);
  const arena = practiceArena(seed, dice);
  const field = new Field(arena.rows);
  const judge = new Judge(field, tunings[0].weights);
  const moments: Moment[] = [];
  let heads = arena.cycles.map((cycle) => field.cellAt(cycle));
  for (;;) {
    const [one = 0, two = 0] = heads;
    judge.score(one, two);
    const inputs = [...judge.situations].flatMap((share) => [...judge.terms].map((term) => share * term));
    if (judge.apart) {
      const [first = 0, second = 0] = heads.map(
        (head) => new Filler(field, new Meter(nodeBudget(FILLER_NODES))).longest(head).length,
      );
      moments.push({ inputs, score: null, strayed: false });
      return { moments, points: (1 + Math.sign(first - second)) / 2 };
    }
    const opening = moments.length < RANDOM_OPENING;
    const plays = tunings.map((tuning, seat) => {
      const [mine, theirs] = seat === 0 ? [one, two] : [two, one];
      const random = dice.pick([0, 1, 2, 3].filter((way) => field.isFree(field.next(mine, way))));
      const search = new StepSearch(field, new Meter(nodeBudget(conditions.nodes)), tuning);
      const { way, score } = search.best(mine, theirs, random);
      const strayed = opening || dice.below(100) < conditions.strayPercent;
      return { next: field.next(mine, strayed ? random : way), score: seat === 0 ? score : -score, strayed };
    });
    const score = plays.reduce((sum, play) => sum + play.score / 2, 0);
    moments.push({ inputs, score, strayed: plays.some((play) => play.strayed) });
    heads = plays.map((play) => play.next);
    if (heads[0] === heads[1]) return { moments, points: 0.5 };
    for (const head of heads) field.block(head);
  }
}
