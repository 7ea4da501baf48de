import type { Game } from '../../core/game.ts';
import { advise } from './advise.ts';
import { controls } from './controls.ts';
import { editing } from './editing.ts';
import { generate } from './generate.ts';
import { look } from './look.ts';
import type { Plan } from './plan.ts';
import { reader } from './reader.ts';
import { rules } from './rules.ts';
import type { Arena, Race } from './state.ts';
import { view } from './view.ts';

export const cycles: Game<Arena, Race, Plan> = {
  id: 'cycles',
  look,
  reader,
  rules,
  view,
  controls,
  advise,
  generate,
  editing,
};
