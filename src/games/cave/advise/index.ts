import type { Budget } from '../../../core/budget.ts';
import type { Advice, Seat } from '../../../core/game.ts';
import { knowledgeOf } from '../knowledge.ts';
import type { CaveState } from '../state.ts';
import { adviseClassic } from './classic.ts';
import { adviseEscape } from './escape.ts';

/** In the dark it is given only what she knows, so that a hint cannot give anything away. */
export function advise(state: CaveState, _seat: Seat, budget: Budget): Advice {
  return state.rules === 'escape' ? adviseEscape(knowledgeOf(state), budget) : adviseClassic(state);
}
