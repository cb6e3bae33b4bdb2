import type { Api } from '../../history/facts/api';
import { stateAt } from '../../history/state';
import type { Context, Verdict } from '../view';
import { yourTarget } from './wording';

/** The version in a kind patch has to be the one that kind writes, whether or not that one is deprecated. */
export function judgePicked(api: Api, picked: Api, context: Context): Verdict | undefined {
  if (api.name === picked.name) return undefined;
  const { removal, deprecation, arrival } = stateAt(api.events, context.target.minor);
  const isOlder = api.apiVersion.localeCompare(picked.apiVersion, 'en', { numeric: true }) < 0;
  return {
    name: api.apiVersion,
    state: isOlder ? 'removed' : 'unavailable',
    severity: 'warning',
    message:
      `A patch for ${api.apiVersion} ${api.kind} matches nothing in ${yourTarget(context)}, where kind writes ` +
      `${picked.apiVersion}. Write it for that version.`,
    event: isOlder ? (removal ?? deprecation) : arrival,
  };
}
