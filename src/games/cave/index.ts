import type { Game } from '../../core/game.ts';
import type { Cave } from './cave.ts';
import { adviseClassic } from './classic-advice.ts';
import { controls } from './controls.ts';
import { adviseEscape } from './escape/advise.ts';
import { knowledgeOf } from './escape/knowledge.ts';
import { generateCave } from './generate.ts';
import { look } from './look.ts';
import { reader } from './read/reader.ts';
import { rules } from './rules.ts';
import type { CaveState, Draft } from './state.ts';
import { view } from './view.ts';

export const cave: Game<Cave, CaveState, Draft> = {
  id: 'cave',
  look,
  reader,
  rules,
  view,
  controls,
  advise: (state, _seat, budget) =>
    state.rules === 'escape' ? adviseEscape(knowledgeOf(state), budget) : adviseClassic(state),
  generate: generateCave,
};
