import type { Dataset } from '../../history/dataset';
import { APIS, type Api } from '../../history/facts/api';
import { FIELDS, keyOf, ownerOf, type Field } from '../../history/facts/field';
import { groupBy } from '../../history/group-by';
import { fieldsOfType } from '../../history/schema';
import type { Minor } from '../../history/version';

/** The schema by the names that notes use. Keys are in lower case, since notes mix Go's spelling and JSON's. */
export interface Names {
  readonly apisByKind: ReadonlyMap<string, readonly Api[]>;
  readonly apisByVersion: ReadonlyMap<string, readonly Api[]>;
  /** A kind by its name, its plural or its abbreviation. */
  readonly kindBySpelling: ReadonlyMap<string, string>;
  readonly typesByName: ReadonlyMap<string, readonly string[]>;
  readonly fieldsByKey: ReadonlyMap<string, readonly Field[]>;
  /** For each kind, how many fields down each type first occurs. */
  readonly depths: ReadonlyMap<string, ReadonlyMap<string, number>>;
  /** The release that removed the last API with this type. A type that no manifest can hold is absent. */
  readonly goneIn: ReadonlyMap<string, Minor>;
}

export function namesOf(dataset: Dataset): Names {
  const apis = dataset.table(APIS).all();
  const fields = dataset.table(FIELDS).all();
  const apisByKind = groupBy(apis, (api) => api.kind.toLowerCase());
  const spellings = apis.flatMap(({ kind, resource, shortNames }) => {
    const initials = kind.replace(/[a-z]/g, '');
    const all = [
      kind,
      `${kind}s`,
      resource ?? kind,
      ...((initials.length === 3 || shortNames?.includes(initials.toLowerCase())) && resource
        ? [initials, `${initials}s`]
        : []),
    ];
    return all.map((spelling) => ({ spelling: spelling.toLowerCase(), kind: kind.toLowerCase() }));
  });
  const kindBySpelling = new Map<string, string>();
  for (const [spelling, meanings] of groupBy(spellings, (each) => each.spelling)) {
    const [kind, ...others] = new Set(meanings.map((meaning) => meaning.kind));
    if (kind && others.length === 0) kindBySpelling.set(spelling, kind);
  }
  return {
    apisByKind,
    apisByVersion: groupBy(apis, (api) => api.apiVersion),
    kindBySpelling,
    typesByName: groupBy([...new Set(fields.map(ownerOf))], (type) => shortName(type).toLowerCase()),
    fieldsByKey: groupBy(fields, (field) => keyOf(field).toLowerCase()),
    depths: new Map([...apisByKind].map(([kind, versions]) => [kind, depthsBelow(dataset, versions)])),
    goneIn: lastReleases(dataset, apis),
  };
}

/** `PodSpec` for `core/v1.PodSpec`. */
export function shortName(type: string): string {
  return type.slice(type.lastIndexOf('.') + 1);
}

function lastReleases(dataset: Dataset, apis: readonly Api[]): Map<string, Minor> {
  const goneIn = new Map<string, Minor>();
  for (const api of apis) {
    const last = api.events.at(-1);
    const gone = last?.type === 'removed' ? last.minor : Infinity;
    for (const type of depthsBelow(dataset, [api]).keys()) goneIn.set(type, Math.max(goneIn.get(type) ?? 0, gone));
  }
  return goneIn;
}

function depthsBelow(dataset: Dataset, apis: readonly Api[]): Map<string, number> {
  const depths = new Map(apis.flatMap(({ type }) => (type ? [[type, 0]] : [])));
  for (const [owner, depth] of depths) {
    for (const { type } of fieldsOfType(dataset, owner).values()) {
      if (type && !depths.has(type)) depths.set(type, depth + 1);
    }
  }
  return depths;
}
