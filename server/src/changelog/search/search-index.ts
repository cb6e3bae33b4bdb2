import type { Entry } from '../../history/facts/entry';
import type { Catalogue } from '../catalogue';
import { releaseOf, versionsOf } from '../entry-releases';
import { Haystack } from './haystack';
import { ordinal, parseQuery } from './query';

export interface Hit {
  readonly entry: Entry;
  readonly subjects: readonly string[];
}

interface Row extends Hit {
  readonly releases: readonly number[];
}

/** The usual constants of BM25. */
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.6;

/** Finds entries by their wording, the names of their subjects and their facts. */
export class SearchIndex {
  /** Newest first, which is the order of equally good hits. */
  private readonly rows: readonly Row[];
  private readonly haystack: Haystack;
  /** Of the last query, since a keystroke changes one word. */
  private counted = new Map<string, Float32Array>();

  constructor(catalogue: Catalogue) {
    const subjects = subjectsByEntry(catalogue);
    const wording = new Map(catalogue.pack?.wording.all().map(({ name, text }) => [name, text]));
    this.rows = catalogue
      .allEntries()
      .map((entry) => ({
        entry,
        subjects: [...(subjects.get(entry.name) ?? [])],
        releases: versionsOf(entry)
          .map(releaseOf)
          .map(({ minor, patch }) => ordinal(minor, patch)),
      }))
      .sort((a, b) => (b.releases[0] ?? 0) - (a.releases[0] ?? 0) || Number(b.entry.name) - Number(a.entry.name));
    this.haystack = new Haystack(this.rows.map((row) => searchable(row, wording.get(row.entry.name))));
  }

  search(text: string, limit: number): Hit[] {
    const { words, filters, ranges } = parseQuery(text);
    if (words.length + filters.length + ranges.length === 0) return [];
    this.counted = new Map(words.map((word) => [word, this.counted.get(word) ?? this.haystack.count(word)]));
    const terms = [...this.counted.values()].map((counts) => ({ counts, weight: rarity(counts) }));
    const inRange = (release: number): boolean => ranges.some(([from, to]) => release >= from && release <= to);
    const numbers = new Set(text.match(/\d{4,}/g));
    const hits: { row: Row; score: number }[] = [];
    this.rows.forEach((row, index) => {
      for (const { counts } of terms) if (counts[index] === 0) return;
      if (!filters.every((filter) => filter(row.entry)) || (ranges.length > 0 && !row.releases.some(inRange))) return;
      const length = 1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * this.haystack.lengthOf(index)) / this.haystack.averageLength;
      let score = numbers.has(row.entry.name) ? 1000 : 0;
      for (const { counts, weight } of terms) {
        const count = counts[index] ?? 0;
        score += (weight * count) / (count + SATURATION * length);
      }
      hits.push({ row, score });
    });
    return best(hits, limit).map(({ row }) => row);
  }
}

/** A short word matches nearly everything, so a numeric sort finds the cut before the hits themselves are sorted. */
function best<T extends { score: number }>(hits: readonly T[], limit: number): T[] {
  const scores = new Float64Array(hits.length);
  hits.forEach((hit, index) => (scores[index] = hit.score));
  const cut = scores.sort()[hits.length - limit] ?? -Infinity;
  return hits
    .filter((hit) => hit.score >= cut)
    .sort((a, b) => b.score - a.score)
    .slice(0, limit);
}

function rarity(counts: Float32Array): number {
  let having = 0;
  for (let index = 0; index < counts.length; index++) if (counts[index] !== 0) having++;
  return Math.log(1 + (counts.length - having + 0.5) / (having + 0.5));
}

function subjectsByEntry(catalogue: Catalogue): Map<string, Set<string>> {
  const subjects = new Map<string, Set<string>>();
  for (const { name, prs } of catalogue.allLinks()) {
    // A field is named without its group and version, so that its versions count once.
    const short = name.replace(/^field:.*\/[^.]*\.|^[a-z]+:/, '');
    for (const pr of prs) subjects.set(String(pr), (subjects.get(String(pr)) ?? new Set<string>()).add(short));
  }
  return subjects;
}

function searchable({ entry, subjects }: Row, text = ''): string {
  const names = subjects.join(' ');
  // `sidecar containers` should find SidecarContainers.
  const parts = new Set(`${names} ${text}`.match(/(?<=[a-z0-9])[A-Z][A-Za-z]+?(?![a-z])|(?<=[A-Z])[A-Z][a-z]{2,}/g));
  const { name, author, kinds = [], sigs = [] } = entry;
  return [name, text, names, ...parts, author, ...kinds, ...sigs].join(' ');
}
