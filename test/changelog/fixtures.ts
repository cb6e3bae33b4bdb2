import { parseFile } from '../../server/src/changelog/parse/file';
import { mergeListings, type Note } from '../../server/src/changelog/parse/notes';
import { Dataset } from '../../server/src/history/dataset';
import type { Fact } from '../../server/src/history/subject';
import { serializeTable } from '../../server/src/history/table';

export const PULL = 'https://github.com/kubernetes/kubernetes/pull';

export function credit(pr: number, author = 'ann'): string {
  return `([#${pr}](${PULL}/${pr}), [@${author}](https://github.com/${author}))`;
}

export function notesOf(files: Record<string, string>): Note[] {
  return mergeListings(Object.entries(files).flatMap(([name, text]) => parseFile(name, text).listings)).notes;
}

/** A dataset of these tables alone, whose newest release is 1.7. */
export function datasetOf(tables: Record<string, readonly (Fact & Record<string, unknown>)[]>): Dataset {
  const all: Record<string, readonly Fact[]> = { releases: [{ name: '1.7', minor: 7 } as Fact], ...tables };
  return new Dataset((file) => Buffer.from(serializeTable(all[file.replace('.jsonl', '')] ?? [])));
}
