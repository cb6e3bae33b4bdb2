import { isServed } from '../../history/cluster';
import type { Api } from '../../history/facts/api';
import { otherVersionsOf } from '../../history/schema';
import type { Reading } from '../finder';
import { without } from '../places/paths';
import { siteAt, type Site } from '../site';
import { rootsIn } from '../strings/embedding';
import { child, textOf } from '../syntax/node';
import { isDeletion } from './deletion';
import { patchedTrees } from './json-patch';
import { apiOfTarget, readPatchTarget } from './target';

/** An item of `patches`, `patchesStrategicMerge` or `patchesJson6902`. A patch in a file is read with that file. */
export function readPatch(item: Site, reading: Reading): void {
  const written = siteAt(item, 'patch') ?? item;
  const roots = written.node.kind === 'scalar' ? rootsIn(written, reading.text, 'used') : [written];
  const target = siteAt(item, 'target');
  if (!target) {
    for (const root of roots) reading.readObject(root);
    return;
  }
  if (roots.some(({ node }) => isDeletion(node))) return;
  readPatchTarget(target, reading);
  for (const root of roots) {
    const implied = impliedBy(target, root, reading);
    // With a target, Kustomize ignores the version and kind that the patch gives itself.
    const trees = [without(root, ['apiVersion', 'kind']), ...patchedTrees(root, reading)];
    if (implied) for (const tree of trees) reading.readObject(tree, implied);
  }
}

/** The schema to read a patch with. */
function impliedBy(target: Site, { node }: Site, reading: Reading): { apiVersion: string; kind: string } | undefined {
  const [group, version, kind] = ['group', 'version', 'kind'].map((key) => textOf(child(target.node, key)));
  const apiVersion = textOf(child(node, 'apiVersion'));
  const ownKind = textOf(child(node, 'kind'));
  if (!group && !version && apiVersion && ownKind && (kind ?? ownKind) === ownKind)
    return { apiVersion, kind: ownKind };
  const api = apiOfTarget(target, reading);
  // Without a version, the patch may be for any one that the target serves, and their fields differ.
  if (api && (version || api.apiVersion === apiVersion || isOnlyVersion(api, reading))) return api;
  return !api && group && kind ? { apiVersion: `${group}/${version ?? '*'}`, kind } : undefined;
}

function isOnlyVersion(api: Api, { dataset, target }: Reading): boolean {
  return !otherVersionsOf(dataset, api).some((other) => isServed(dataset, other, target));
}
