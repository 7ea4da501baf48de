import { distance } from 'fastest-levenshtein';

/** The known word that this one is probably a slip for. */
export function nearestWord(word: string, known: readonly string[]): string | undefined {
  const sameLetters = (a: string, b: string): boolean => [...a].sort().join() === [...b].sort().join();
  let nearest: string | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const candidate of known) {
    if (Math.abs(candidate.length - word.length) > 2) continue;
    const edits = distance(word, candidate);
    const allowed = candidate.length >= 6 || sameLetters(word, candidate) ? 2 : 1;
    if (edits <= allowed && edits < least) {
      nearest = candidate;
      least = edits;
    }
  }
  return nearest;
}
