import type { Dataset } from '../history/dataset';
import { ENTRIES } from '../history/facts/entry';
import { releaseOf } from './entry-releases';
import type { Listing } from './parse/listing';

/**
 * Some of upstream's JSON files hold another release's notes, which the generator has already sorted out. So for an
 * entry that the facts know, a JSON file gives wording but no new release.
 */
export function settleJson(dataset: Dataset, listings: readonly Listing[]): Listing[] {
  const facts = dataset.table(ENTRIES);
  return listings.map((listing) => {
    const known = listing.source === 'json' && listing.release?.patch ? facts.get(listing.name) : undefined;
    return known ? { ...listing, release: releaseOf(known.version) } : listing;
  });
}
