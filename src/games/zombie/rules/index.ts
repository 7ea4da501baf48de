import type { Json, Rules, Step } from '../../../core/game.ts';
import type { Direction } from '../../../core/grid.ts';
import { type Phrase, phrase } from '../../../core/phrase.ts';
import { neighbour, positionOf } from '../cell.ts';
import type { Level } from '../level.ts';
import { heroOf, isOver, type State, start, zombieAt } from '../state.ts';
import { advance, legalSteps } from './advance.ts';
import { obstacleTo } from './hero-step.ts';
import { nameOf } from './next-state.ts';
import { outcome } from './outcome.ts';

/** Why the hero whose move it is cannot step this way, or null if she can. */
export function whyBlocked(state: State, direction: Direction): Phrase | null {
  const obstacle = obstacleTo(state, direction);
  if (obstacle === null) return null;
  const zombie = zombieAt(state, neighbour(heroOf(state, state.toMove).cell, direction));
  return phrase(`zombie.blocked.${obstacle}`, zombie && { it: nameOf(zombie.kind) });
}

function apply(state: State, move: string): Step<State> {
  if (!/^[1-9]$/.test(move)) return { ok: false, reason: phrase('zombie.notAMove') };
  const direction = Number(move) as Direction;
  const reason = whyBlocked(state, direction);
  if (reason) return { ok: false, reason };
  const events: Phrase[] = [];
  return { ok: true, state: advance(state, direction, events), events };
}

function toJson(state: State): Json {
  return {
    turn: state.turn,
    heroes: state.heroes.map(({ cell, health }) => ({ ...positionOf(cell), health })),
    zombies: state.zombies.map(({ cell }) => positionOf(cell)),
    fruitLeft: state.fruitLeft,
    bites: state.bites,
  };
}

export const rules: Rules<Level, State> = {
  start,
  seatsToMove: (state) => (isOver(state) ? [] : [state.toMove]),
  legalMoves: (state) => (isOver(state) ? [] : legalSteps(state).map(String)),
  apply,
  outcome,
  toJson,
};
