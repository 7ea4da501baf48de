// What a player is told about a level: its legend, its help and the first lines of its log.
import { type Phrase, phrase } from '../../../core/phrase.ts';
import type { Role } from '../../../core/picture.ts';
import { hasLetter, type Level } from '../level.ts';
import { LANE_LENGTH, REPELLENT_TURNS, SHOVEL_SWINGS } from '../pieces.ts';
import type { State } from '../state.ts';

/** The pieces beyond the classic four that this level has. */
function extrasOf(level: Level): string[] {
  const present = {
    longArm: hasLetter(level, 'p'),
    charger: hasLetter(level, 'c'),
    shovel: hasLetter(level, 's'),
    repellent: hasLetter(level, 'r'),
    trapdoor: level.exits.size > 0,
    pit: hasLetter(level, '^'),
  };
  return Object.entries(present).flatMap(([piece, here]) => (here ? [piece] : []));
}

export function legend(level: Level): Role[] {
  const names = [...(hasLetter(level, 'z') ? ['zombie'] : []), 'fruit', ...extrasOf(level)];
  if (hasLetter(level, 'c')) names.push('lane');
  if (level.zombies.length > 0) {
    names.push(...(level.rules === 'tactics' ? ['bite', 'hunting', 'footprint', 'stunned'] : ['hunting']));
  }
  return names.map((name) => `zombie.${name}`);
}

export function opening({ level, fruitLeft, zombies }: State): Phrase[] {
  const counts = { count: fruitLeft, foes: zombies.length, smell: level.smell };
  const keen = level.smell >= Math.max(level.width, level.height) - 1;
  const key = keen ? 'zombie.openingKeen' : 'zombie.opening';
  const lines = [phrase(zombies.length > 0 ? key : 'zombie.openingAlone', counts)];
  if (level.directions === 4) lines.push(phrase('zombie.openingFourWays'));
  return lines;
}

export function help(level: Level): Phrase[] {
  const numbers = {
    smell: level.smell,
    ways: level.directions,
    swings: SHOVEL_SWINGS,
    turns: REPELLENT_TURNS,
    length: LANE_LENGTH,
  };
  const topics = [level.heroes.length > 1 ? 'team' : 'goal', level.rules, ...extrasOf(level)];
  if (level.rules === 'tactics') topics.splice(2, 0, 'marks', 'dodge');
  // The pieces come first where a level has so many that the page is full.
  if (level.par !== null && topics.length < 10) topics.push('stars');
  return topics.map((topic) => phrase(`zombie.help.${topic}`, numbers));
}
