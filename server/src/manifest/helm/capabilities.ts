import { isServed } from '../../history/cluster';
import type { Dataset } from '../../history/dataset';
import { APIS } from '../../history/facts/api';
import type { Target } from '../../history/target';
import { Unknown, type Value } from './value';

/** `.Capabilities.APIVersions`, which answers only to `Has`. */
export const API_VERSIONS = new Unknown('.Capabilities.APIVersions');

/** `.Capabilities.KubeVersion`, which prints as its version. */
export class KubeVersion extends Map<string, Value> {
  readonly version: string;

  constructor({ minor, patch = 0 }: Target) {
    super();
    this.version = `v1.${minor}.${patch}`;
    for (const name of ['Version', 'GitVersion', 'String']) this.set(name, this.version);
    this.set('Major', '1').set('Minor', String(minor));
  }
}

/**
 * Whether the target serves `group/version` or `group/version/Kind`. Any other group may be installed or not, so
 * it gets no answer.
 */
export function hasApi(name: string, dataset: Dataset, target: Target): boolean | undefined {
  const table = dataset.table(APIS);
  const [group = ''] = name.split('/', 1);
  if (!table.withPrefix(`${group}/`).some(({ resource }) => resource !== undefined)) return undefined;
  const exact = table.get(name);
  const apis = exact ? [exact] : table.withPrefix(`${name}/`).filter(({ apiVersion }) => apiVersion === name);
  return apis.some((api) => api.component === undefined && isServed(dataset, api, target));
}
