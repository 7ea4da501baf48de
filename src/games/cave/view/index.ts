import type { View } from '../../../core/game.ts';
import { phrase } from '../../../core/phrase.ts';
import type { Cave } from '../level.ts';
import { tellClue, tellSights } from '../rules/events.ts';
import type { CaveState, Draft } from '../state.ts';
import { latestClue } from '../state.ts';
import { describe } from './describe.ts';
import { picture } from './picture.ts';
import { status } from './status.ts';

export const view: View<Cave, CaveState, Draft> = {
  picture,
  status,
  legend: (cave) =>
    cave.rules === 'classic'
      ? ['cave.player', 'cave.monster']
      : ['cave.player', 'cave.monster', 'cave.suspect', 'cave.treasure', 'cave.exit', 'cave.unexplored'],
  opening(state) {
    const { player, cave } = state;
    if (state.rules === 'classic') return [phrase('cave.opening.classic', { player, room: state.monster })];
    const heard = latestClue(state).distance === null ? [] : [tellClue(state)];
    return [
      phrase('cave.opening.escape', { rooms: cave.size, total: cave.treasures }),
      ...tellSights(state),
      ...heard,
    ];
  },
  describe,
  help: (cave) =>
    (cave.rules === 'classic'
      ? ['goal', 'move', 'monster', 'capture']
      : ['goal', 'clues', 'hunt', 'dodge']
    ).map((topic) => phrase(`cave.help.${cave.rules}.${topic}`)),
};
