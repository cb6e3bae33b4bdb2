import type { Entry } from '../history/facts/entry';
import { releaseOf } from './entry-releases';

/** An entry ranks by the first of these that it has. A clean-up, or one without a kind, comes after them. */
const KINDS = ['security', 'deprecation', 'api-change', 'regression', 'bug', 'feature'];
const LEAST = ['failing-test', 'flake', 'documentation', 'dependency'];

/** The most relevant first: action required, deprecations, API changes, fixes. Among equals, the newest. */
export function ranked<T extends Entry>(entries: readonly T[]): T[] {
  return entries
    .map((entry) => ({ entry, tier: tierOf(entry), minor: releaseOf(entry.version).minor }))
    .sort((a, b) => a.tier - b.tier || b.minor - a.minor || Number(b.entry.name) - Number(a.entry.name))
    .map(({ entry }) => entry);
}

function tierOf({ actionRequired, kinds = [] }: Entry): number {
  if (actionRequired) return -1;
  const tier = KINDS.findIndex((kind) => kinds.includes(kind));
  if (tier >= 0) return tier;
  return KINDS.length + Number(kinds.some((kind) => LEAST.includes(kind)));
}
