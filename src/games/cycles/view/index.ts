import type { View } from '../../../core/game.ts';
import { phrase } from '../../../core/phrase.ts';
import { type Arena, WALL } from '../level.ts';
import type { Plan } from '../plan.ts';
import type { Race } from '../state.ts';
import { describe } from './describe.ts';
import { picture } from './picture.ts';
import { headRole, trailRole } from './roles.ts';
import { status } from './status.ts';

export const view: View<Arena, Race, Plan> = {
  picture,
  status,
  legend: ({ rules, rows }) => [
    headRole(0, 'e'),
    trailRole(0),
    headRole(1, 'w'),
    trailRole(1),
    ...(rules === 'growing' ? ['cycles.plan'] : []),
    ...(rows.some((row) => row.includes(WALL)) ? ['cycles.wall'] : []),
  ],
  opening: ({ rules }) => [phrase('cycles.opening'), phrase(`cycles.opening.${rules}`)],
  describe,
  help: ({ rules }) => [
    phrase('cycles.help.goal'),
    phrase(`cycles.help.${rules}`),
    ...(rules === 'growing' ? [phrase('cycles.help.growingTip')] : []),
    phrase('cycles.help.room'),
  ],
};
