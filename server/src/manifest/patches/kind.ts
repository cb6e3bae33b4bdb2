import { APIS } from '../../history/facts/api';
import type { Slot } from '../../history/facts/place';
import type { Reading } from '../finder';
import { without } from '../places/paths';
import { siteAt, type Site } from '../site';
import { rootsIn } from '../strings/embedding';
import { child, textOf } from '../syntax/node';

/** kind merges a patch into its document of the same kind. A patch that names a version applies to that one only. */
export function readKindPatch(patch: Site, { versions }: Slot<'kind-patch'>, reading: Reading): void {
  for (const root of rootsIn(patch, reading.text, 'used')) {
    const kind = textOf(child(root.node, 'kind'));
    if (kind === undefined || !Object.hasOwn(versions, kind)) continue;
    const site = siteAt(root, 'apiVersion');
    const apiVersion = textOf(site?.node) ?? versions[kind] ?? '';
    const api = reading.dataset.table(APIS).get(`${apiVersion}/${kind}`);
    if (site && api) reading.emit({ kind: 'api', span: site.node, site, api, role: 'selector' });
    // kind writes `metadata` into its documents for patches to match, and takes it out again.
    reading.readObject(without(root, ['apiVersion', 'metadata']), { apiVersion, kind });
  }
}
