import type { Changelog, RelatedEntry } from '../changelog/changelog';
import type { SubjectKind } from '../history/subject';
import type { Severity } from './finding';
import type { Context, Description, Verdict } from './view';
import { stepsOf, type Step } from './steps';

/** A subject's whole story at the target: what a hover, the history page and `explain` show. All text is plain. */
export interface Explanation extends Omit<Description, 'keys' | 'summary'> {
  readonly subject: SubjectKind;
  /** What it means on the target. */
  readonly verdict: string;
  readonly severity?: Severity;
  /** The events as a reader wants them: one line a release, newest first. */
  readonly steps: readonly Step[];
  /** Best first. */
  readonly related: readonly RelatedEntry[];
}

export function explanationOf(
  subject: SubjectKind,
  { keys, summary, ...description }: Description,
  verdict: Verdict | undefined,
  { dataset, target }: Context,
  changelog: Changelog,
): Explanation {
  return {
    ...description,
    subject,
    verdict: verdict?.message ?? summary,
    severity: verdict?.severity,
    steps: stepsOf(description.events, subject, target.minor, dataset.newest),
    related: changelog.related(keys, target),
  };
}
