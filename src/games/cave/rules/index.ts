import type { Json, Outcome, Rules } from '../../../core/game.ts';
import { phrase } from '../../../core/phrase.ts';
import { type Cave, doorsOf, MOVES, roomsByNumber } from '../level.ts';
import { type CaveState, latestClue, treasuresCarried } from '../state.ts';
import { playClassic, startClassic } from './classic.ts';
import { playEscape, startEscape } from './escape.ts';

export const rules: Rules<Cave, CaveState> = {
  start: (cave, seed) => (cave.rules === 'escape' ? startEscape(cave, seed) : startClassic(cave, seed)),
  seatsToMove: (state) => (state.status === 'playing' ? [0] : []),
  legalMoves(state) {
    if (state.status !== 'playing') return [];
    const doors = doorsOf(state.cave, state.player).length;
    return MOVES.filter((door) => state.rules === 'classic' || door <= doors).map(String);
  },
  apply(state, move) {
    if (!/^[0-3]$/.test(move)) return { ok: false, reason: phrase('cave.notAMove', { move }) };
    return state.rules === 'escape' ? playEscape(state, Number(move)) : playClassic(state, Number(move));
  },
  outcome,
  toJson,
};

function outcome(state: CaveState): Outcome | null {
  const { status, turn: turns, player: room } = state;
  if (status === 'playing') return null;
  if (state.rules === 'classic') {
    const summary = [phrase('cave.survived', { room, turns, survived: turns - 1 })];
    return { status, winner: null, summary, score: null };
  }
  const total = state.cave.treasures;
  if (status === 'lost') {
    const summary = [phrase('cave.lost', { room, turns, carried: treasuresCarried(state), total })];
    return { status, winner: null, summary, score: null };
  }
  const { dodges } = state;
  const summary = [
    phrase('cave.won', { turns }),
    phrase(dodges > 0 ? 'cave.dodgesUsed' : 'cave.clean', { dodges }),
  ];
  return { status, winner: null, summary, score: { faults: dodges, turns, stars: null } };
}

function toJson(state: CaveState): Json {
  const { turn, player, monster } = state;
  const common = { turn, player, monster, rooms: roomsByNumber(state.cave) };
  if (state.rules === 'classic') return common;
  const { treasures, exit, pace, canDodge, dodges } = state;
  return { ...common, treasures, exit, pace, clue: latestClue(state).distance, canDodge, dodges };
}
