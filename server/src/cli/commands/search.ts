import { entryText } from '../formats/entries';
import type { Installation } from '../installation';
import { STATUS, UsageError } from '../status';
import { jsonText, paintFor, print, tell } from '../terminal';

export interface SearchFlags {
  readonly format: 'text' | 'json';
  readonly limit: string;
}

export function search(words: readonly string[], { format, limit }: SearchFlags, installation: Installation): number {
  if (!/^[1-9]\d*$/.test(limit)) throw new UsageError(`--limit: "${limit}" is not a number of entries.`);
  const changelog = installation.openChangelog();
  const entries = changelog.search(words.join(' '), Number(limit));
  const paint = paintFor(process.stdout.isTTY);
  print(format === 'json' ? jsonText(entries) : entries.map((entry) => entryText(entry, paint)).join('\n'));
  if (entries.length === 0) tell('No entry matches.');
  if (!changelog.hasNotes) {
    tell('Only names and facts were searched. `kube-changelog sync` downloads the wording of the release notes.');
  }
  return STATUS.ok;
}
