import type { Dataset } from '../../../server/src/history/dataset';
import { APIS, type Api } from '../../../server/src/history/facts/api';
import { keyOf, type Field } from '../../../server/src/history/facts/field';
import { fieldsOfType } from '../../../server/src/history/schema';

export interface Place {
  readonly api: Api;
  readonly keys: readonly string[];
}

/** Where a user would look for each field: anywhere, below a key (`FIELD in KEY`) and in a kind (`FIELD of KIND`). */
export function bestPlaces(facts: Dataset): Map<string, Place> {
  const best = new Map<string, Place>();
  const offer = (name: string, place: Place): void => {
    const rival = best.get(name);
    if (!rival || costOf(place) < costOf(rival)) best.set(name, place);
  };
  for (const api of facts.table(APIS).all()) {
    const queue = api.type === undefined ? [] : [{ type: api.type, keys: [] as string[] }];
    const visited = new Set<string>();
    for (const { type, keys } of queue) {
      for (const field of fieldsOfType(facts, type).values()) {
        const place = { api, keys: [...keys, keyOf(field)] };
        offer(field.name, place);
        offer(`${field.name} in ${keys.at(-1)}`, place);
        offer(`${field.name} of ${api.kind}`, place);
        if (field.type === undefined || visited.has(field.name)) continue;
        visited.add(field.name);
        queue.push({ type: field.type, keys: place.keys });
      }
    }
  }
  return best;
}

/** Objects before configuration files, what people write before status, then what is current, short and settled. */
function costOf({ api, keys }: Place): number {
  const penalties: [boolean, number][] = [
    [api.component !== undefined, 2000],
    [keys.includes('status'), 1000],
    [api.events.at(-1)?.type === 'removed', 100],
    [/alpha|beta/.test(api.apiVersion), 20],
    [api.kind !== 'Pod', 1],
  ];
  return penalties.reduce((cost, [applies, penalty]) => cost + (applies ? penalty : 0), keys.length * 4);
}

export function pathOf(place: Place | undefined): string | undefined {
  return place && [place.api.name, ...place.keys].join('.');
}

/** The fields that a curated name stands for. */
export function fieldsCalled(pattern: string, fields: readonly Field[]): Field[] {
  const expression = new RegExp(
    `^${pattern.replaceAll('.', '\\.').replace(/^\*\//, '[^/]+/').replaceAll('*', '[^.]*')}$`,
  );
  return fields.filter(({ name }) => expression.test(name));
}
