import type { FoundEntry, RelatedEntry } from '../../changelog/changelog';
import { pullRequestUrl } from '../../history/addresses';
import { safe, type Paint } from '../terminal';

const MOST_SUBJECTS = 3;

export const WITHOUT_NOTES = 'Entries are described from their facts. `kube-changelog sync` downloads their wording.';

/** A changelog entry on two lines: its facts, then its wording. Without the notes pack, on one. */
export function entryText(entry: RelatedEntry | FoundEntry, paint: Paint, indent = ''): string {
  const facts = [
    paint('bold', entry.version),
    entry.actionRequired && !/action required/i.test(entry.summary) && paint('red', 'action required'),
    safe(entry.summary),
    'subjects' in entry && entry.text === undefined && safe(entry.subjects.slice(0, MOST_SUBJECTS).join(', ')),
    entry.afterTarget && 'not in your version yet',
    paint('dim', 'url' in entry ? entry.url : pullRequestUrl(entry.pr)),
  ];
  const line = indent + facts.filter(Boolean).join(' · ');
  return entry.text === undefined ? line : `${line}\n${indent}  ${safe(entry.text.replace(/\s+/g, ' '))}`;
}
