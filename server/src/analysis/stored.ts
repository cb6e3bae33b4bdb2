import type { Reference } from '../manifest/reference';
import { embeddedRootsAbove } from '../manifest/strings/embedding';
import type { Verdict } from './view';

/**
 * An object kept in a ConfigMap may be a sample, a record or meant for another cluster, and the ConfigMap is accepted
 * either way. So what its fields would suffer is only noted. A component's configuration is there to be read.
 */
export function temper(reference: Reference, verdict: Verdict): Verdict {
  if (verdict.severity === 'hint' || verdict.state === 'deprecated') return verdict;
  if (reference.kind === 'gate' || reference.kind === 'flag' || reference.kind === 'metric') return verdict;
  const stored = embeddedRootsAbove(reference.site).findLast(({ embedded }) => embedded === 'stored');
  if (!stored || reference.kind === 'plugin') return verdict;
  if ('object' in reference && reference.object?.api?.component) return verdict;
  if (reference.kind !== 'api' && reference.kind !== 'custom-api') return { ...verdict, severity: 'info' };
  // A YAML file is a manifest that waits to be applied; JSON and one-line strings are as often a program's own data.
  const holder = stored.parent?.node;
  const file = holder?.kind === 'scalar' && holder.style === 'literal' && !('flow' in stored.node && stored.node.flow);
  return file || verdict.severity !== 'error' ? verdict : { ...verdict, severity: 'warning' };
}
