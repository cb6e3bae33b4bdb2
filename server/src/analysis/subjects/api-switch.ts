import { API_VERSIONS } from '../../history/facts/api-version';
import { stateAt } from '../../history/state';
import type { ApiReference } from '../../manifest/reference';
import type { Context, Verdict } from '../view';
import { when, yourTarget } from './wording';

/** A key of `--runtime-config`. A version that the server's code lacks stops it; one that is merely not served does not. */
export function judgeSwitch({ api, switched }: ApiReference, context: Context): Verdict | undefined {
  const { dataset, target } = context;
  const { presence, inDoubt, removal, arrival } = stateAt(api.events, target.minor);
  const event = removal ?? arrival;
  if (presence === 'present' || inDoubt || !event) return undefined;
  const version = dataset.table(API_VERSIONS).get(api.apiVersion);
  const fatal = version !== undefined && stateAt(version.events, target.minor).presence !== 'present';
  if (!fatal && !switched?.on) return undefined;
  const label = switched?.resource ? `${api.apiVersion}/${api.resource}` : api.apiVersion;
  const outcome = fatal ? 'kube-apiserver will not start' : 'this turns nothing on';
  return {
    name: api.apiVersion,
    state: removal ? 'removed' : 'unavailable',
    severity: fatal ? 'error' : 'warning',
    message: removal
      ? `${label} was removed ${when(event)}, so ${outcome}. Take it out of --runtime-config.`
      : `${label} arrives ${when(event)}, so in ${yourTarget(context)}, ${outcome}. Take it out until you upgrade.`,
    event,
  };
}
