import { distance } from 'fastest-levenshtein';

const LONGEST_NAME = 100;

/** The name that was most likely meant, if one is close enough to suggest. */
export function nearestName(written: string, names: readonly string[]): string | undefined {
  if (written.length > LONGEST_NAME) return undefined;
  const wanted = written.toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.floor(written.length / 5) + 2;
  for (const name of names) {
    const edits = distance(wanted, name.toLowerCase());
    if (edits < bestDistance) [best, bestDistance] = [name, edits];
  }
  return best;
}
