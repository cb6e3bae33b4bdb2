import { API_VERSIONS } from '../../../server/src/history/facts/api-version';
import { stateAt } from '../../../server/src/history/state';
import type { Event, Subject } from '../../../server/src/history/subject';
import { formatMinor, OLDEST_TARGET, type Minor } from '../../../server/src/history/version';
import { Repository } from '../schema/go/repository';
import type { StepContext } from '../step';

const REGISTER = /^(?!vendor\/)[a-z]+\/(v\d\w*)\/register\.go$/;
const GROUP_NAME = /^const GroupName = "([^"]+)"/m;

/** A group and version is known to the API server for as long as kubernetes/api has its package. */
export function apiVersions({ inputs, base, newest, report }: StepContext): Subject[] {
  const first = base?.since ?? OLDEST_TARGET;
  const timelines = new Map<string, Event[]>();
  for (const { name, events } of base?.facts.table(API_VERSIONS).all() ?? []) {
    const kept = events.filter(({ minor }) => minor < first);
    if (kept.length > 0) timelines.set(name, kept);
  }
  const gitDir = inputs.repository('api');
  const repository = gitDir === undefined ? undefined : new Repository(gitDir, new Map());
  for (let minor = first; minor <= newest; minor++) {
    const known = repository && versionsAt(repository, minor);
    if (!known) report.unreadable('kubernetes/api', `no source of ${formatMinor(minor)}`);
    for (const name of known ? new Set([...timelines.keys(), ...known]) : []) {
      const events = timelines.get(name) ?? [];
      const before = events.length > 0 && stateAt(events, minor).presence === 'present';
      if (before === known?.has(name)) continue;
      timelines.set(name, [...events, { minor, type: before ? 'removed' : 'added', prs: [], source: 'go' }]);
    }
  }
  return [...timelines].map(([name, events]) => ({ name, events }));
}

function versionsAt(repository: Repository, minor: Minor): Set<string> | undefined {
  const ref = repository.refOf(minor);
  if (ref === undefined) return undefined;
  const files = [...repository.filesAt(ref)].filter(([path]) => REGISTER.test(path));
  const texts = new Map(repository.read(files.map(([, id]) => id)));
  return new Set(
    files.flatMap(([path, id]) => {
      const group = GROUP_NAME.exec(texts.get(id) ?? '')?.[1];
      return group === undefined ? [] : [`${group}/${REGISTER.exec(path)?.[1]}`];
    }),
  );
}
