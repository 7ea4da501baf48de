import type { NamedLevel } from '../../play/begin.ts';
import { type Library, playable } from '../../play/library.ts';

/** The first level of each rule set of each game, to stand for the others. */
export function oneOfEachRuleSet(library: Library): NamedLevel[] {
  const first = new Map<string, NamedLevel>();
  for (const named of playable(library.list())) {
    const ruleSet = `${named.level.game.id} ${named.level.facts.rules}`;
    if (!first.has(ruleSet)) first.set(ruleSet, named);
  }
  return [...first.values()];
}
