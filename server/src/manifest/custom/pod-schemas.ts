import type { Dataset } from '../../history/dataset';
import type { Field } from '../../history/facts/field';
import type { Slot } from '../../history/facts/place';
import { fieldsOfType } from '../../history/schema';
import { OLDEST_TARGET } from '../../history/version';
import { child, pairsOf, type Node } from '../syntax/node';

const POD_SPEC = 'core/v1.PodSpec';
const POD_TEMPLATE = 'core/v1.PodTemplateSpec';
/** An operator's own spec often borrows `containers` and `nodeSelector`, among many keys of its own. */
const LEAST_SHARE = 0.75;
const LEAST_FIELDS = 3;
const MAX_DEPTH = 16;

/** The places in a custom resource whose schema is that of a pod template or of a pod's spec. */
export function podSlotsIn(root: Node | undefined, dataset: Dataset): Slot<'type'>[] {
  const slots: Slot<'type'>[] = [];
  const visit = (schema: Node | undefined, path: readonly string[]): void => {
    if (schema?.kind !== 'mapping' || path.length > MAX_DEPTH || path[0] === 'status') return;
    const at = path.join('.');
    const ownKeys = ownKeysOfPodSpec(schema, dataset);
    const inner = ownKeysOfPodSpec(child(schema, 'properties', 'spec'), dataset);
    if (ownKeys) slots.push({ at, holds: 'type', type: POD_SPEC, ownKeys });
    else if (path.length > 0 && inner?.length === 0 && keysOf(schema).every((key) => /^(?:metadata|spec)$/.test(key))) {
      slots.push({ at, holds: 'type', type: POD_TEMPLATE });
    } else {
      for (const { key, value } of pairsOf(child(schema, 'properties'))) {
        if (!key.value.includes('.')) visit(value, [...path, key.value]);
      }
      visit(child(schema, 'items') ?? child(schema, 'additionalProperties'), [...path, '*']);
    }
  };
  visit(root, []);
  return slots;
}

/** Nothing when the schema is not a pod's spec. Otherwise the keys that look like a pod's and may not be. */
function ownKeysOfPodSpec(schema: Node | undefined, dataset: Dataset): string[] | undefined {
  if (!child(schema, 'properties', 'containers', 'items', 'properties', 'image')) return undefined;
  const fields = fieldsOfType(dataset, POD_SPEC);
  const keys = keysOf(schema);
  const known = keys.filter((key) => fields.has(key));
  if (known.length < LEAST_FIELDS || known.length < LEAST_SHARE * keys.length) return undefined;
  if (known.length === keys.length) return [];
  // The type adds keys. A copy of the pod's spec has every field up to some release, so a later name is an addition.
  const missing = [...fields].filter(([key, field]) => !keys.includes(key) && field.events.at(-1)?.type !== 'removed');
  const copiedUpTo = Math.min(...missing.map(([, field]) => arrivalOf(field)));
  return known.filter((key) => arrivalOf(fields.get(key)) > Math.max(copiedUpTo, OLDEST_TARGET));
}

function keysOf(schema: Node | undefined): string[] {
  return pairsOf(child(schema, 'properties')).map(({ key }) => key.value);
}

function arrivalOf(field: Field | undefined): number {
  return field?.events.find(({ type }) => type === 'added')?.minor ?? 0;
}
