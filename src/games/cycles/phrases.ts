import { type Phrase, phrase } from '../../core/phrase.ts';
import { HEADING_NAMES, type Heading } from './heading.ts';
import type { Obstacle, Race } from './state.ts';

export function headingPhrase(heading: Heading): Phrase {
  return phrase(`cycles.way.${HEADING_NAMES[heading]}`);
}

export function obstaclePhrase(obstacle: Obstacle): Phrase {
  return phrase(`cycles.obstacle.${obstacle}`);
}

/** Empty while both are riding. */
export function crashPhrases({ crashes }: Race): Phrase[] {
  if (crashes.every((crash) => crash === 'cycle')) return [phrase('cycles.collided', {}, 'bad')];
  return crashes.flatMap((crash, seat) =>
    crash ? [phrase(`cycles.crashed.${crash}`, { player: seat + 1 }, 'bad')] : [],
  );
}
