import type { Role } from '../../../core/picture.ts';
import { type Chart, chartOf } from '../chart.ts';
import { deduce, mayBeAmbushed, UNSEEN } from '../deduce.ts';
import { knowledgeOf } from '../knowledge.ts';
import type { Room } from '../level.ts';
import type { CaveState } from '../state.ts';
import { latestClue } from '../state.ts';

/** With the monster out of earshot, marking more rooms than this would say nothing. */
const MOST_FAR_SUSPECTS = 3;

/** What the player is shown: all of a classic or finished game, and otherwise only what she knows. */
export interface Scene {
  readonly chart: Chart;
  readonly player: Room;
  readonly monster: Room | null;
  /** The rooms on her map where the clues say it may be, unless they say exactly. */
  readonly suspects: readonly Room[];
  /** Unexplored neighbours that it could enter this turn, by a tunnel that is not on her map. */
  readonly exposed: readonly Room[];
  readonly treasures: readonly Room[];
  readonly exit: Room | null;
}

/** A scene, and what she is doing in it. */
export interface Showing {
  readonly scene: Scene;
  /** The door that she has picked or been advised to take. */
  readonly chosen: number | null;
  readonly isPlaying: boolean;
}

export function sceneOf(state: CaveState): Scene {
  const { player, monster } = state;
  if (state.rules === 'classic' || state.status !== 'playing') {
    const { treasures, exit } = state.rules === 'escape' ? state : { treasures: [], exit: null };
    return { chart: chartOf(state), player, monster, suspects: [], exposed: [], treasures, exit };
  }
  const known = knowledgeOf(state);
  const possible = deduce(known);
  const onMap = possible.filter((room) => room !== UNSEEN).sort((a, b) => a - b);
  const isSure = possible.length === 1 && onMap.length === 1;
  const isFew = onMap.length === possible.length && onMap.length <= MOST_FAR_SUSPECTS;
  const isTelling = isFew || known.pace === 'sleeps' || latestClue(known).distance !== null;
  return {
    chart: known.chart,
    player,
    monster: isSure ? (onMap[0] as Room) : null,
    suspects: isTelling && !isSure ? onMap : [],
    exposed: [...new Set(known.chart.neighbours(player))].filter((room) =>
      mayBeAmbushed(known, room, possible),
    ),
    treasures: known.treasures,
    exit: known.exit,
  };
}

/** What stands in a room, most important first. */
export function rolesIn(scene: Scene, room: Room): Role[] {
  const present: [Role, boolean][] = [
    ['cave.monster', room === scene.monster],
    ['cave.player', room === scene.player],
    ['cave.treasure', scene.treasures.includes(room)],
    ['cave.exit', room === scene.exit],
    ['cave.suspect', scene.suspects.includes(room)],
  ];
  return present.filter(([, isThere]) => isThere).map(([role]) => role);
}
