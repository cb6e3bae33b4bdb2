import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isServed } from '../../server/src/history/cluster';
import type { Dataset } from '../../server/src/history/dataset';
import { APIS, type Api } from '../../server/src/history/facts/api';
import type { Field } from '../../server/src/history/facts/field';
import { fieldsOfType } from '../../server/src/history/schema';
import { stateAt } from '../../server/src/history/state';
import type { Minor } from '../../server/src/history/version';

/**
 * Writes JSON schemas for the peers from our own facts: `all.json` with every served kind, and a file for each.
 * They have no descriptions, formats or required keys, which makes the peers' work lighter than upstream's would.
 */
export function writeSchemas(folder: string, dataset: Dataset, minor: Minor): void {
  const apis = dataset
    .table(APIS)
    .all()
    .filter((api) => api.type && api.resource && isServed(dataset, api, { minor }));
  const schemaOf = (kinds: readonly Api[]): string => {
    const definitions = new Map<string, object>();
    const refer = (type: string, fixed = {}): object => {
      const name = type.replaceAll('/', '.');
      if (!definitions.has(name)) {
        definitions.set(name, {});
        const present = [...fieldsOfType(dataset, type)].filter(
          ([, { events }]) => stateAt(events, minor).presence === 'present',
        );
        const properties = Object.fromEntries(present.map(([key, field]) => [key, fieldSchema(field, refer)]));
        definitions.set(name, { type: 'object', properties: { ...properties, ...fixed } });
      }
      return { $ref: `#/definitions/${name}` };
    };
    const oneOf = kinds.map(({ type = '', apiVersion, kind }) =>
      refer(type, { apiVersion: { enum: [apiVersion] }, kind: { enum: [kind] } }),
    );
    return JSON.stringify({ oneOf, definitions: Object.fromEntries(definitions) });
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'all.json'), schemaOf(apis));
  for (const api of apis) writeFileSync(join(folder, fileNameOf(api)), schemaOf([api]));
}

function fieldSchema({ type, scalar, shape }: Field, refer: (type: string) => object): object {
  // Quantities and ports may be numbers or strings, and the facts call them one or the other.
  const element = type ? refer(type) : scalar ? { type: scalar === 'boolean' ? scalar : ['string', 'number'] } : {};
  if (shape === 'list') return { type: 'array', items: element };
  return shape === 'map' ? { type: 'object', additionalProperties: element } : element;
}

/** As kubeconform looks it up: `role-rbac-v1.json`. */
function fileNameOf({ apiVersion, kind }: Api): string {
  return `${kind.toLowerCase()}-${apiVersion.replace(/(?:\.[^/]*)?\//, '-')}.json`;
}
