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
  const unreleased = removed.filter((origin) => changes.added.has(origin));
  for (const origin of added) {
    // A field that is new in this release keeps its author when it, or its struct, is renamed before the release.
    const inherited = changes.added.get(formerName(origin, added, unreleased) ?? '') ?? [];
    changes.added.set(origin, [...new Set([...inherited, ...(changes.added.get(origin) ?? []), ...own])]);
  }
  for (const origin of removed) changes.removed.set(origin, own);
}

const FIELD = /^(\S+) (\w+)\.([\w$-]+)$/;

function formerName(origin: Origin, added: readonly Origin[], removed: readonly Origin[]): Origin | undefined {
  const [, path, struct, key] = FIELD.exec(origin) ?? [];
  if (key === undefined) return undefined;
  const sameKey = removed.find((other) => other.startsWith(`${path} `) && FIELD.exec(other)?.[3] === key);
  const siblings = (origins: readonly Origin[]): Origin[] =>
    origins.filter((other) => other.startsWith(`${path} ${struct}.`) && FIELD.test(other));
  const replaced = siblings(removed);
  return sameKey ?? (replaced.length === 1 && siblings(added).length === 1 ? replaced[0] : undefined);
}
