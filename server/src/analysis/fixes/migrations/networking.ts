import { keyAt, type Draft } from '../editing/draft';
import type { Path } from '../editing/tree';
import { LeftToPerson } from '../remedy';
import { versionOf, type Migration } from './migration';

export const migrateIngress: Migration = (draft, _from, to) => {
  if (versionOf(to) !== 'v1') return;
  draft.rename(['spec', 'backend'], 'defaultBackend');
  migrateBackend(draft, ['spec', 'defaultBackend']);
  for (const rule of draft.children(['spec', 'rules'])) {
    for (const path of draft.children([...rule, 'http', 'paths'])) {
      migrateBackend(draft, [...path, 'backend']);
      draft.ensure([...path, 'pathType'], 'ImplementationSpecific', 'backend');
    }
  }
};

function migrateBackend(draft: Draft, backend: Path): void {
  const namePath = [...backend, 'serviceName'];
  const portPath = [...backend, 'servicePort'];
  if (!draft.has(namePath) && !draft.has(portPath)) return;
  const port = draft.text(portPath);
  if (port === undefined || !draft.has(namePath) || draft.has([...backend, 'service'])) {
    throw new LeftToPerson('a backend must name exactly one service and its port');
  }
  const isNumber = /^\d+$/.test(port);
  if (isNumber) draft.set(portPath, Number(port));
  const written = draft.take(portPath);
  draft.replace(namePath, {
    service: { name: draft.copy(namePath), port: isNumber ? { number: written } : { name: written } },
  });
}

/** The keys of `topology` that became fields. */
const TOPOLOGY_FIELDS: Readonly<Record<string, string>> = {
  'kubernetes.io/hostname': 'nodeName',
  'topology.kubernetes.io/zone': 'zone',
};

export const migrateEndpointSlice: Migration = (draft, _from, to) => {
  if (versionOf(to) !== 'v1') return;
  for (const endpoint of draft.children(['endpoints'])) {
    const topology = [...endpoint, 'topology'];
    const moves = draft.children(topology).flatMap((entry) => {
      const field = Object.hasOwn(TOPOLOGY_FIELDS, keyAt(entry)) ? TOPOLOGY_FIELDS[keyAt(entry)] : undefined;
      if (!field) throw new LeftToPerson(`v1 has no writable place for the topology key ${keyAt(entry)}`);
      return draft.has([...endpoint, field]) ? [] : [[field, draft.copy(entry, true)] as const];
    });
    if (moves.length > 0) draft.replace(topology, Object.fromEntries(moves));
    else draft.remove(topology);
  }
};
