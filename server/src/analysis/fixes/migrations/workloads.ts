import type { Api } from '../../../history/facts/api';
import { keyAt, type Draft } from '../editing/draft';
import type { Pairs } from '../editing/render';
import type { Path } from '../editing/tree';
import { LeftToPerson } from '../remedy';
import { NO_LIMIT, versionOf, type Migration } from './migration';

const POD_LABELS = ['spec', 'template', 'metadata', 'labels'];

/** The defaults below `spec` that `apps/v1` changed, by the API that had them. */
const OLD_DEFAULTS: Readonly<Record<string, readonly (readonly [Path, string | number])[]>> = {
  'extensions/v1beta1/Deployment': [
    [['progressDeadlineSeconds'], NO_LIMIT],
    [['revisionHistoryLimit'], NO_LIMIT],
    [['strategy', 'rollingUpdate', 'maxSurge'], 1],
    [['strategy', 'rollingUpdate', 'maxUnavailable'], 1],
  ],
  'apps/v1beta1/Deployment': [[['revisionHistoryLimit'], 2]],
  'extensions/v1beta1/DaemonSet': [[['updateStrategy', 'type'], 'OnDelete']],
  'apps/v1beta1/StatefulSet': [[['updateStrategy', 'type'], 'OnDelete']],
};

export const migrateWorkload: Migration = (draft, from) => {
  if (versionOf(from) !== 'v1beta1') return;
  if (draft.has(['spec', 'rollbackTo'])) {
    throw new LeftToPerson(
      'rollbackTo is gone: run kubectl rollout undo if you still want the rollback, then remove it',
    );
  }
  draft.remove(['spec', 'templateGeneration']);
  if (isPatch(draft)) return;
  // Both used to default to the pod's labels.
  if (!draft.has(['spec', 'selector']))
    draft.ensure(['spec', 'selector'], { matchLabels: podLabels(draft) }, 'template');
  if (!draft.has(['metadata', 'labels'])) draft.ensure(['metadata', 'labels'], podLabels(draft));
  writeOldDefaults(draft, from);
};

/** A patch leaves defaults to the object that it patches. Old APIs refused a whole workload without these. */
function isPatch(draft: Draft): boolean {
  const containers =
    draft.node(['spec', 'template', 'spec'])?.kind === 'mapping' &&
    draft.has(['spec', 'template', 'spec', 'containers']);
  if (!containers || !draft.has(POD_LABELS)) return true;
  return !draft
    .children(['spec', 'template', 'spec', 'containers'])
    .some((container) => draft.has([...container, 'image']));
}

function podLabels(draft: Draft): Pairs {
  return Object.fromEntries(draft.children(POD_LABELS).map((label) => [keyAt(label), draft.text(label) ?? '']));
}

function writeOldDefaults(draft: Draft, from: Api): void {
  const recreates = draft.text(['spec', 'strategy', 'type']) === 'Recreate';
  for (const [path, value] of OLD_DEFAULTS[from.name] ?? []) {
    if (!(recreates && path[0] === 'strategy')) draft.ensure(['spec', ...path], value, 'template');
  }
}

/** `batch/v2alpha1` kept every finished job. */
export const migrateCronJob: Migration = (draft, from) => {
  if (versionOf(from) !== 'v2alpha1') return;
  draft.ensure(['spec', 'successfulJobsHistoryLimit'], NO_LIMIT, 'jobTemplate');
  draft.ensure(['spec', 'failedJobsHistoryLimit'], NO_LIMIT, 'jobTemplate');
};

export const migrateDisruptionBudget: Migration = (draft) => {
  const selector = ['spec', 'selector'];
  if (draft.has(selector) && draft.children(selector).every((part) => draft.children(part).length === 0)) {
    throw new LeftToPerson(
      'its empty selector matches no pod in policy/v1beta1, and every pod of the namespace in policy/v1',
    );
  }
};
