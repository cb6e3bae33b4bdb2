import { APIS } from '../../../../server/src/history/facts/api';
import { FIELDS, keyOf, ownerOf, type Field } from '../../../../server/src/history/facts/field';
import type { Subject } from '../../../../server/src/history/subject';
import type { Minor } from '../../../../server/src/history/version';
import type { StepContext } from '../../step';
import { rewindMarks } from './marks';

export type FieldHistory = Omit<Field, 'name'>;

/** Every type so far with the history of its fields, and the type of each API. */
export interface Graph {
  readonly types: ReadonlyMap<string, ReadonlyMap<string, FieldHistory>>;
  readonly roots: ReadonlyMap<string, string>;
}

/** The graph as it stood before the releases that are being added, which a provisional one may already be among. */
export function graphBefore(base: StepContext['base']): Graph {
  const types = new Map<string, Map<string, FieldHistory>>();
  const roots = new Map<string, string>();
  if (!base) return { types, roots };
  const { facts, since } = base;
  for (const field of facts.table(FIELDS).all()) {
    if (!existedBefore(field, since)) continue;
    const values = (field.values ?? [])
      .map((value) => ({ ...eventsBefore(value, since), marks: rewindMarks(value.marks, since) }))
      .filter(({ events, marks }) => events.length > 0 || marks);
    const fields = types.get(ownerOf(field)) ?? new Map<string, FieldHistory>();
    types.set(ownerOf(field), fields);
    fields.set(keyOf(field), {
      ...eventsBefore(field, since),
      marks: rewindMarks(field.marks, since),
      values: values.length > 0 ? values : undefined,
    });
  }
  for (const api of facts.table(APIS).all()) if (api.type && types.has(api.type)) roots.set(api.name, api.type);
  return { types, roots };
}

export function existedBefore({ events: [first] }: Subject, since: Minor): boolean {
  return first?.type !== 'added' || first.minor < since;
}

export function eventsBefore<T extends Subject>(subject: T, since: Minor): T {
  return { ...subject, events: subject.events.filter(({ minor }) => minor < since) };
}

export function isLive({ events }: FieldHistory): boolean {
  return events.at(-1)?.type !== 'removed';
}

/** Without the types that nothing leads to, such as the old name of a renamed one. */
export function pruned({ types, roots }: Graph): Graph {
  const reached = new Set(roots.values());
  for (const id of reached) for (const { type } of types.get(id)?.values() ?? []) if (type) reached.add(type);
  return { roots, types: new Map([...types].filter(([id]) => reached.has(id))) };
}

export function recordsOf({ types }: Graph): Field[] {
  return [...types].flatMap(([id, fields]) => [...fields].map(([key, field]) => ({ ...field, name: `${id}.${key}` })));
}
