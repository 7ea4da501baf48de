import { type LevelSource, readWholeNumber } from '../../../core/level-source.ts';
import { accept, type Reading, refuse } from '../../../core/problem.ts';
import type { Cave } from '../level.ts';
import { canSetOut, playedPart } from '../rules/deal.ts';

const MOST_TREASURES = 9;
const USUAL_TREASURES = 3;
/** Her starting room, the lair and the way out hold no treasure. */
const BARE_ROOMS = 3;

/** Settles the number of treasures, and refuses a cave where no seed could deal a fair game. */
export function readEscape(cave: Cave, source: LevelSource): Reading<Cave> {
  const place = (key: string) => source.settings.get(key);
  const rooms = playedPart(cave);
  const spare = rooms.length - BARE_ROOMS;
  if (spare < 1) {
    const message = `escape needs 4 rooms joined by tunnels, and the game would start among ${rooms.length}; add tunnels`;
    return refuse(message, place('player') ?? place('monster') ?? place('rules'));
  }
  const { player, monster } = cave;
  if (player !== null && monster !== null) {
    if (!rooms.includes(monster)) {
      return refuse(`no path joins room ${monster} to the player; move the monster`, place('monster'));
    }
    if (!canSetOut(cave, player, monster)) {
      return refuse(
        'the player cannot set out without meeting the monster; move one of them',
        place('monster'),
      );
    }
  } else if (monster !== null && !rooms.some((room) => canSetOut(cave, room, monster))) {
    return refuse(`every tunnel leads to room ${monster}; move the monster`, place('monster'));
  }
  const treasures = readWholeNumber(source, 'treasures', 1, Math.min(MOST_TREASURES, spare));
  if (!treasures.ok) return treasures;
  return accept({ ...cave, treasures: treasures.value ?? Math.min(USUAL_TREASURES, Math.ceil(spare / 2)) });
}
