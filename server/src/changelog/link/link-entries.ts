import type { Dataset } from '../../history/dataset';
import type { Entry } from '../../history/facts/entry';
import type { Link } from '../../history/facts/link';

export interface WordedEntry extends Entry {
  readonly text: string;
  readonly listedWith?: number;
}

export function linkEntries(dataset: Dataset, entries: readonly WordedEntry[]): Link[] {
  return dataset && entries ? [] : [];
}
