import { posix } from 'node:path';
import type { Minor } from '../../../../server/src/history/version';
import type { Origin } from '../shapes';
import { originsOf, registrationOrigin, scheduleOrigin } from './origins';
import type { Merge } from './repository';
import { describesTypes, type GoFile, type GoSources } from './sources';

/** The pull requests of one release that made each declaration appear or disappear, oldest first. */
export type Changes = Record<'added' | 'removed', Map<Origin, number[]>>;

export function changesIn(sources: GoSources, name: string, minor: Minor): Changes {
  const changes: Changes = { added: new Map(), removed: new Map() };
  const repository = sources.repository(name);
  const [from, to] = [repository?.refOf(minor - 1), repository?.refOf(minor)];
  if (!repository || from === undefined || to === undefined) return changes;
  const merges = repository.mergesBetween(from, to, describesTypes);
  const blobs = merges.flatMap(({ files }) =>
    [...files].flatMap(([path, { before, after }]) =>
      [before, after].flatMap((id) => (id ? [[path, id] as const] : [])),
    ),
  );
  sources.load(repository, blobs);
  for (const merge of merges) record(changes, merge.pr, differenceOf(sources, name, merge));
  return changes;
}

type Difference = Record<'added' | 'removed', Origin[]>;

function differenceOf(sources: GoSources, name: string, merge: Merge): Difference {
  const before = new Set<Origin>();
  const after = new Set<Origin>();
  for (const [file, ids] of merge.files) {
    const path = `${name}/${posix.dirname(file)}`;
    const [old, current] = [sources.file(ids.before), sources.file(ids.after)];
    for (const origin of originsOnlyIn(path, old, current)) before.add(origin);
    for (const origin of originsOnlyIn(path, current, old)) after.add(origin);
  }
  return {
    added: [...after].filter((origin) => !before.has(origin)),
    removed: [...before].filter((origin) => !after.has(origin)),
  };
}

/** Skips the declarations that both versions share, which are nearly all. */
function originsOnlyIn(path: string, file: GoFile, other: GoFile): Origin[] {
  const shared = new Set(other.declarations);
  return [
    ...file.declarations.flatMap((declaration) => (shared.has(declaration) ? [] : originsOf(path, declaration))),
    ...file.registrations.map(({ group, kind }) => registrationOrigin(path, group, kind)),
    ...[...file.lifecycles].flatMap(([struct, lifecycle]) =>
      (['deprecated', 'removed'] as const).flatMap((step) => {
        const minor = lifecycle[step];
        return minor === undefined ? [] : [scheduleOrigin(path, struct, step, minor)];
      }),
    ),
  ];
}

function record(changes: Changes, pr: number | undefined, { added, removed }: Difference): void {
  const own = pr === undefined ? [] : [pr];
  const gone = new Map(removed.map((origin) => [withoutStruct(origin), origin]));
  for (const origin of added) {
    // A field that is new in this release keeps its author when its struct is renamed before the release.
    const inherited = changes.added.get(gone.get(withoutStruct(origin)) ?? '') ?? [];
    changes.added.set(origin, [...new Set([...inherited, ...(changes.added.get(origin) ?? []), ...own])]);
  }
  for (const origin of removed) changes.removed.set(origin, own);
}

function withoutStruct(origin: Origin): string {
  return origin.replace(/ \w+\./, ' .');
}
