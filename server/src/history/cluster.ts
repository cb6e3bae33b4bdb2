import type { Dataset } from './dataset';
import type { Api } from './facts/api';
import { GATES } from './facts/gate';
import { stateAt } from './state';
import type { Target } from './target';

/**
 * Whether a gate's feature is on in the target cluster, by default or because the cluster declares it. A gate that
 * is gone left its feature as it last stood: on for good after stable, off after a dropped alpha.
 */
export function isGateOn(dataset: Dataset, name: string, target: Target): boolean {
  const gate = dataset.table(GATES).get(name);
  if (!gate) return target.gates?.[name] ?? true;
  const { presence, locked, on, stage, deprecation } = stateAt(gate.events, target.minor);
  if (presence === 'future') return false;
  if (presence === 'removed' || locked) return on;
  const wildcard = deprecation ? undefined : stage === 'alpha' ? 'AllAlpha' : stage === 'beta' ? 'AllBeta' : undefined;
  return target.gates?.[name] ?? (wildcard && target.gates?.[wildcard]) ?? on;
}

/** What the cluster declares about an API, the most specific key first, as `--runtime-config` reads it. */
export function declaredSetting({ apiVersion, resource }: Api, { apis }: Target): boolean | undefined {
  if (!apis) return undefined;
  const level = /v\d+(alpha|beta)\d+$/.exec(apiVersion)?.[1] ?? 'ga';
  return apis[`${apiVersion}/${resource}`] ?? apis[apiVersion] ?? apis[`api/${level}`] ?? apis['api/all'];
}

/** The API's gates that are off in the target cluster. */
export function closedGatesOf(dataset: Dataset, api: Api, target: Target): string[] {
  return (api.gates ?? []).filter((name) => {
    const gate = dataset.table(GATES).get(name);
    // An API can be older than its gate, and can outlive it.
    return gate && stateAt(gate.events, target.minor).presence === 'present' && !isGateOn(dataset, name, target);
  });
}

/** Whether the target cluster serves the API, or for a configuration file, whether its program reads it. */
export function isServed(dataset: Dataset, api: Api, target: Target): boolean {
  const { presence, on } = stateAt(api.events, target.minor);
  if (presence !== 'present') return false;
  const declared = declaredSetting(api, target);
  if (declared === undefined && !on) return false;
  // Whoever declares an API that is off by default has it working, whether or not they list its gates too.
  const closed = closedGatesOf(dataset, api, target).filter((name) => !declared || target.gates?.[name] === false);
  return (declared ?? true) && (closed.length === 0 || (on && closed.every((name) => target.gates?.[name] !== false)));
}
