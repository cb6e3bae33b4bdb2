import type { Api } from '../../../../server/src/history/facts/api';
import { groupOf } from '../../../../server/src/history/schema';

const STABILITY: Readonly<Record<string, number>> = { alpha: 0, beta: 1, '': 2 };

/** `apps/Deployment`: a kind in all the versions of its group. */
export function familyOf(api: Pick<Api, 'apiVersion' | 'kind'>): string {
  return `${groupOf(api)}/${api.kind}`;
}

/** Later versions of the kind, and every version of the kinds that it moved to, best first. */
export function successorsOf(api: Api, all: readonly Api[], movesTo: readonly string[]): string[] {
  const arrival = ({ events }: Api): number => events[0]?.minor ?? 0;
  const follows = (other: Api): boolean =>
    familyOf(other) === familyOf(api)
      ? rank(other) > rank(api) && arrival(other) >= arrival(api)
      : movesTo.includes(familyOf(other)) && stabilityOf(other) >= Math.min(stabilityOf(api), 1);
  return all
    .filter(follows)
    .sort((a, b) => rank(b) - rank(a) || (a.name < b.name ? -1 : 1))
    .map(({ name }) => name);
}

function stabilityOf(api: Api): number {
  return STABILITY[/\d(alpha|beta)\d+$/.exec(api.apiVersion)?.[1] ?? ''] ?? 0;
}

/** Kubernetes' own order of versions: stability, then the major number, then the number of the pre-release. */
function rank(api: Api): number {
  const [, major = '0', prerelease = '0'] = /v(\d+)(?:[a-z]+(\d+))?$/.exec(api.apiVersion) ?? [];
  return stabilityOf(api) * 10_000 + Number(major) * 100 + Number(prerelease);
}
