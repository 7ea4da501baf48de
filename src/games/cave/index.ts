import type { Game } from '../../core/game.ts';
import { advise } from './advise/index.ts';
import { controls } from './controls.ts';
import { generate } from './generate.ts';
import type { Cave } from './level.ts';
import { reader } from './read/index.ts';
import { rules } from './rules/index.ts';
import type { CaveState, Draft } from './state.ts';
import { view } from './view/index.ts';
import { ROLES } from './view/roles.ts';
import { MESSAGES, NAMES } from './view/words.ts';

export const cave: Game<Cave, CaveState, Draft> = {
  id: 'cave',
  look: { roles: ROLES, names: NAMES, messages: MESSAGES },
  reader,
  rules,
  view,
  controls,
  advise,
  generate,
};
