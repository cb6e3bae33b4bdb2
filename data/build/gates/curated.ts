import { z } from 'zod';
import { curatedRecord, minorSchema, readCurated } from '../curated';
import type { Inputs } from '../step';
import type { Evidence } from './evidence';

const source = 'curated';

const step = z.strictObject({
  in: minorSchema,
  stage: z.enum(['alpha', 'beta', 'stable', 'deprecated']).optional(),
  on: z.boolean().optional(),
  locked: z.boolean().optional(),
});

const correction = curatedRecord({
  gates: z.array(z.string()).min(1),
  added: minorSchema.optional(),
  steps: z.array(step).default([]),
  removed: minorSchema.optional(),
  /** The first release that may already lack it, where `removed` is only the first that surely does. */
  earliest: minorSchema.optional(),
  renamedTo: z.string().optional(),
  kep: z.number().int().optional(),
  /** Upstream's versioned list never holds it, so that list's silence is no removal. */
  unlisted: z.boolean().optional(),
});

export type Correction = z.output<typeof correction>;

export function readCorrections(inputs: Inputs, file: string, evidence: Evidence): Correction[] {
  const corrections = readCurated(inputs, file, correction);
  for (const { gates, added, steps, removed, earliest, renamedTo } of corrections) {
    for (const gate of gates.map((name) => evidence.about(name))) {
      if (added !== undefined) gate.claims.push({ minor: added, present: true, source });
      if (removed !== undefined) gate.claims.push({ minor: removed, earliest, present: false, source });
      gate.steps.push(...steps.map(({ in: minor, ...status }) => ({ minor, ...status, source })));
      gate.renamedTo = renamedTo ?? gate.renamedTo;
    }
  }
  return corrections;
}
