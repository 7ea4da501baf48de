import type { Seat } from '../../core/game.ts';
import { type Phrase, phrase } from '../../core/phrase.ts';
import { HEADING_NAMES, type Heading } from './heading.ts';
import type { Obstacle } from './state.ts';

export function headingPhrase(heading: Heading): Phrase {
  return phrase(`cycles.way.${HEADING_NAMES[heading]}`);
}

export function obstaclePhrase(obstacle: Obstacle): Phrase {
  return phrase(`cycles.obstacle.${obstacle}`);
}

export function crashPhrase(seat: Seat, obstacle: Obstacle): Phrase {
  return phrase(`cycles.crashed.${obstacle}`, { player: seat + 1 }, 'bad');
}
