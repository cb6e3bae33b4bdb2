import { z } from 'zod';
import { APIS } from '../../../server/src/history/facts/api';
import { FIELDS } from '../../../server/src/history/facts/field';
import { COMPONENTS } from '../../../server/src/history/facts/flag';
import type { Place, Slot } from '../../../server/src/history/facts/place';
import { curatedRecord, readCurated } from '../curated';
import type { StepContext } from '../step';

const component = z.enum(COMPONENTS);
const reader = z.enum([...COMPONENTS, 'kubeadm', 'cluster']);
const text = z.string().min(1);
const path = z.string().regex(/^(?:[\w*+-]+(?:\.[\w*+-]+)*)?$/);

const row = <Holds extends string, Shape extends z.ZodRawShape>(holds: Holds, shape: Shape) =>
  z.strictObject({ at: z.union([path, z.array(path)]), holds: z.literal(holds), ...shape });

const slot = z.discriminatedUnion('holds', [
  row('gates', { component: reader }),
  row('gate-records', { component: reader }),
  row('flags', { component }),
  row('flag-value', { component: reader, flag: text }),
  row('flag-fields', { component, fields: z.record(text, text) }),
  row('carried-flags', { carriers: z.record(text.startsWith('--'), component) }),
  row('object', { apiVersion: text, kind: text }),
  row('type', { type: text }),
  row('place', { place: text }),
  row('documents', { stored: z.boolean().optional() }),
  row('file', {}),
  row('api-reference', { kind: text.optional() }),
  row('api-rules', {}),
  row('rule-groups', {}),
  row('patch', {}),
  row('patch-target', {}),
  row('kind-patch', { versions: z.record(text, text) }),
]);

const record = curatedRecord({
  names: z.array(z.string().regex(/^(?:(?:file|part):[a-z0-9-]+|[a-z0-9.-]+\/[A-Z]\w*)$/)).min(1),
  onlyKeys: z.array(text).optional(),
  fileNames: z.array(text).optional(),
  jsonPatch: z.boolean().optional(),
  slots: z.array(slot).min(1),
});

/** One place for each name of each record, and one slot for each path of each row. */
export function readPlaces(context: StepContext): Place[] {
  const places = readCurated(context.inputs, 'places.yaml', record).flatMap(
    ({ names, slots: rows, onlyKeys, fileNames, jsonPatch }) => {
      const slots = rows.flatMap((written) => [written.at].flat().map((at): Slot => ({ ...written, at })));
      return names.map((name) => ({ name, slots, onlyKeys, fileNames, jsonPatch, source: 'curated' }));
    },
  );
  for (const place of places) for (const found of place.slots) check(found, [place.name], places, context);
  return places;
}

function check(found: Slot, way: readonly string[], places: readonly Place[], context: StepContext): void {
  const { facts, report } = context;
  const [name = ''] = way;
  if (found.holds === 'type' && facts.table(FIELDS).withPrefix(`${found.type}.`).length === 0) {
    report.needsCuration(name, `there is no type ${found.type}`);
  }
  if (found.holds === 'object' && !facts.table(APIS).get(`${found.apiVersion}/${found.kind}`)) {
    report.needsCuration(name, `there is no API ${found.apiVersion}/${found.kind}`);
  }
  if (found.holds !== 'place') return;
  const next = places.find((place) => place.name === found.place);
  if (!next) throw new Error(`data/curated/places.yaml: ${name} refers to ${found.place}, which is no place.`);
  if (way.includes(next.name)) throw new Error(`data/curated/places.yaml: ${next.name} contains itself.`);
  for (const inner of next.slots) check(inner, [...way, next.name], places, context);
}
