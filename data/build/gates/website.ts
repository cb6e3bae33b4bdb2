import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { minorSchema } from '../curated';
import { readInput } from '../releases/files';
import type { StepContext } from '../step';
import type { Evidence } from './evidence';

const page = z.object({
  title: z.string(),
  former_titles: z.array(z.string()).default([]),
  removed: z.boolean().default(false),
  stages: z
    .array(
      z.object({
        stage: z.enum(['alpha', 'beta', 'stable', 'deprecated']),
        defaultValue: z.boolean().nullish(),
        locked: z.boolean().optional(),
        fromVersion: minorSchema,
        toVersion: minorSchema.nullish(),
      }),
    )
    .min(1),
});

/** The website has a page for each gate, whose front matter lists its stages. */
export function readGatePages({ inputs, report }: StepContext, evidence: Evidence): void {
  const folder = join(inputs.upstream, 'website', 'feature-gates');
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => /^(?!_?index\.).*\.md$/.test(file)) : [];
  for (const path of files.sort().map((file) => join(folder, file))) {
    const data = readInput(path, page, report, readFileSync(path, 'utf8').split(/^---\s*$/m)[1] ?? '');
    if (!data) continue;
    const { steps, claims } = evidence.about(data.title);
    const source = 'website';
    for (const { stage, defaultValue, locked, fromVersion } of data.stages) {
      steps.push({ minor: fromVersion, stage, on: defaultValue ?? undefined, locked, source });
    }
    claims.push({ minor: Math.min(...data.stages.map(({ fromVersion }) => fromVersion)), present: true, source });
    const last = data.stages.at(-1);
    if (data.removed && last) claims.push({ minor: (last.toVersion ?? last.fromVersion) + 1, present: false, source });
    for (const former of data.former_titles) evidence.about(former).renamedTo = data.title;
  }
}
