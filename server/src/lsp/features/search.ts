import type { Changelog } from '../../changelog/changelog';
import { kepUrl } from '../../history/addresses';
import type { ResultOf } from '../protocol';

export function search(changelog: Changelog, query: string): ResultOf<'kubeChangelog/search'> {
  // The client sends an empty query as its box opens, which is the time to read what a search needs.
  if (query.trim() === '') {
    changelog.warmSearch();
    return { hits: [], hasNotes: changelog.hasNotes };
  }
  const hits = changelog
    .search(query)
    .map((entry) => ({ ...entry, kepUrl: entry.kep === undefined ? undefined : kepUrl({ number: entry.kep }) }));
  return { hits, hasNotes: changelog.hasNotes };
}
