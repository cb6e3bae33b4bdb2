import { z } from 'zod';
import { stateAt } from '../../../server/src/history/state';
import type { Subject } from '../../../server/src/history/subject';
import { minorSchema } from '../curated';
import type { StepContext } from '../step';
import type { Earlier } from './addition';
import type { Lifecycle, Lifecycles, Trait } from './lifecycle';

const change = z
  .strictObject({ in: minorSchema, earliest: minorSchema.optional(), pr: z.number().int().optional() })
  .optional();

/** The keys with which a curated record tells the life of a flag, an admission plugin or a metric. */
export const changesShape = { added: change, deprecated: change, undeprecated: change, dead: change, removed: change };

type Changes = z.output<z.ZodObject<typeof changesShape>>;

const MEANINGS: readonly [key: keyof Changes, trait: Trait, present: boolean][] = [
  ['added', 'exists', true],
  ['removed', 'exists', false],
  ['deprecated', 'deprecated', true],
  ['undeprecated', 'deprecated', false],
  ['dead', 'dead', true],
];

export function claimChanges(lifecycle: Lifecycle, changes: Changes): void {
  for (const [key, trait, present] of MEANINGS) {
    const told = changes[key];
    if (!told) continue;
    const prs = told.pr === undefined ? undefined : [told.pr];
    lifecycle.claim(trait, { minor: told.in, earliest: told.earliest, present, prs, source: 'curated' });
  }
}

/**
 * Starts each subject of the kept facts from the state in which they leave it. Call it after the curated claims: a fact
 * without an arrival reads as "always there" and would overrule the record that dates it, so such a subject starts afresh.
 */
export function recall<T extends Subject>(lifecycles: Lifecycles, earlier: Earlier<T>): void {
  const minor = earlier.since - 1;
  for (const { name, events } of earlier.records.values()) {
    const lifecycle = lifecycles.about(name);
    if (lifecycle.hasCuratedArrival && !events.some((event) => event.type === 'added' || event.minor <= minor)) {
      earlier.records.delete(name);
      continue;
    }
    const { presence, deprecation, death } = stateAt(events, minor);
    for (const sighting of earlier.sightings(name)) lifecycle.see('exists', sighting);
    if (presence !== 'present') continue;
    lifecycle.see('deprecated', { minor, present: deprecation !== undefined, source: 'facts' });
    lifecycle.see('dead', { minor, present: death !== undefined, source: 'facts' });
  }
}

/** Earlier binaries were never asked about what an added release brings, and may have hidden it, so no date is guessed. */
export function askAboutArrivals<T extends Subject>(
  subjects: readonly T[],
  earlier: Earlier<T>,
  { base, report }: StepContext,
): void {
  if (!base) return;
  for (const { name, events } of subjects) {
    if (earlier.records.has(name) || events.some(({ type }) => type === 'added')) continue;
    report.needsCuration(name, 'is new to the facts, and no record says when it arrived');
  }
}
