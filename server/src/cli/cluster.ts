import { apiNameProblem, gateNameProblem } from '../analysis/policy/cluster';
import type { Dataset } from '../history/dataset';
import { chooseTarget, type Version } from '../history/version';
import type { ClusterSettings } from '../host/project/model';
import { UsageError } from './status';
import { tell } from './terminal';

export interface ClusterFlags {
  readonly target?: string;
  /** One item for each time that the flag was given. */
  readonly featureGates?: readonly string[];
  readonly apis?: readonly string[];
}

export function clusterOf({ target, featureGates, apis }: ClusterFlags, dataset: Dataset): ClusterSettings {
  return {
    version: target === undefined ? undefined : versionOf('--target', target, dataset),
    gates: switchesOf('--feature-gates', featureGates, (name) => gateNameProblem(name, dataset)),
    apis: switchesOf('--apis', apis, (name) => apiNameProblem(name, dataset), 'true'),
  };
}

export function versionOf(flag: string, written: string, dataset: Dataset): Version {
  const choice = chooseTarget(written, dataset.newest);
  if (!choice.ok) throw new UsageError(`${flag}: ${choice.problem}`);
  if (choice.notice) tell(choice.notice);
  return choice.version;
}

/** Reads `A=true,B=false` as Kubernetes' components do, so that a cluster's own flag can be pasted. */
function switchesOf(
  flag: string,
  lists: readonly string[] = [],
  problemWith: (name: string) => string | undefined,
  implied = '',
): Record<string, boolean> {
  const switches: Record<string, boolean> = {};
  for (const item of lists.flatMap((list) => list.split(',')).filter((item) => item.trim() !== '')) {
    const [name = '', value = implied] = item.split(/=(.*)/s).map((part) => part.trim());
    const problem = problemWith(name);
    if (problem) throw new UsageError(`${flag}: ${problem}`);
    if (!/^(?:true|false|[tf01])$/i.test(value)) throw new UsageError(`${flag}: write ${name}=true or ${name}=false.`);
    switches[name] = /^[t1]/i.test(value);
  }
  return switches;
}
