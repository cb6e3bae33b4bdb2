import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KINDS, POINTER, type Definitions } from './definitions';

/** Writes the peers' JSON schemas in their usual forms: `all.json` with every kind, and a standalone file for each. */
export function writeSchemas(folder: string, given: Definitions): void {
  mkdirSync(folder, { recursive: true });
  const definitions = { ...given };
  const oneOf: object[] = [];
  for (const [name, definition] of Object.entries(given)) {
    const [only, ...others] = definition[KINDS] ?? [];
    if (!only || others.length > 0) continue;
    const { group, version, kind } = only;
    const identity = { apiVersion: { enum: [group ? `${group}/${version}` : version] }, kind: { enum: [kind] } };
    definitions[name] = { ...definition, properties: { ...definition.properties, ...identity } };
    oneOf.push({ $ref: POINTER + name });
    // As kubeconform looks it up: role-rbac-v1.json.
    const file = [kind.toLowerCase(), group.split('.')[0], version].filter(Boolean).join('-');
    writeFileSync(join(folder, `${file}.json`), JSON.stringify(inlined(definitions[name], given, [name])));
  }
  writeFileSync(join(folder, 'all.json'), JSON.stringify({ oneOf, definitions }));
}

/** Replaces references with what they name. A type that holds itself ends in "anything". */
function inlined(value: unknown, definitions: Definitions, within: readonly string[]): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if ('$ref' in value && typeof value.$ref === 'string') {
    const name = value.$ref.slice(POINTER.length);
    return within.includes(name) ? {} : inlined(definitions[name], definitions, [...within, name]);
  }
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, inlined(inner, definitions, within)]));
}
