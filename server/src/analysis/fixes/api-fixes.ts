import { APIS, type Api } from '../../history/facts/api';
import { groupOf } from '../../history/schema';
import type { ApiReference, StrayReference } from '../../manifest/reference';
import { child, textOf } from '../../manifest/syntax/node';
import type { Verdict } from '../view';
import { attempt, pathFrom, topMappingOf, type FixContext } from './attempt';
import { keepsShape, migrate, resumeMigration } from './migrations';
import { versionOf } from './migrations/migration';
import type { Remedy } from './remedy';

export function fixApi(reference: ApiReference, verdict: Verdict, context: FixContext): Remedy | undefined {
  const { api, role, object, site } = reference;
  const to = verdict.replacement === undefined ? undefined : context.dataset.table(APIS).get(verdict.replacement);
  // Going back to an older version would undo what the author chose on purpose.
  if (!to || !api.successors?.includes(to.name)) return undefined;
  if (role === 'selector') return fixSelector(reference, to, context);
  if (role === 'object') {
    if (!object)
      return { reason: 'the items of this list take their version from it, and each needs its own migration' };
    const title = `Migrate to ${to.apiVersion}`;
    return attempt({ title, root: object.root, rewrite: (draft) => migrate(draft, api, to, context.dataset) }, context);
  }
  if (role !== 'reference' || to.kind !== api.kind || textOf(site.node) !== api.apiVersion) return undefined;
  const root = object?.root ?? topMappingOf(site);
  const title = `Refer to ${to.apiVersion}`;
  return attempt({ title, root, rewrite: (draft) => draft.set(pathFrom(root, site), to.apiVersion) }, context);
}

/** A patch's target can follow its object. A webhook's rule cannot: the webhook would get objects of another shape. */
function fixSelector({ api, site }: ApiReference, to: Api, context: FixContext): Remedy | undefined {
  const target = site.parent;
  if (!target || site.key?.value !== 'version' || !keepsShape(api)) {
    return { reason: `whatever acts on the objects that this selects must first understand ${to.apiVersion}` };
  }
  return attempt(
    {
      title: `Select ${to.apiVersion}`,
      root: target,
      rewrite(draft) {
        draft.set(['version'], versionOf(to));
        if (child(target.node, 'group')) draft.set(['group'], groupOf(to));
      },
    },
    context,
  );
}

export function fixStray({ object, home }: StrayReference, context: FixContext): Remedy | undefined {
  const { api, root } = object;
  const title = `Finish the migration to ${object.apiVersion}`;
  return api && attempt({ title, root, rewrite: (draft) => resumeMigration(draft, home, api) }, context);
}
