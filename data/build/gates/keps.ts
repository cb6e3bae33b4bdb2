import { join } from 'node:path';
import { z } from 'zod';
import type { Gate } from '../../../server/src/history/facts/gate';
import { formatMinor } from '../../../server/src/history/version';
import { readInput } from '../releases/files';
import type { StepContext } from '../step';

const proposals = z.array(
  z.object({
    path: z.string(),
    milestones: z.record(z.string(), z.unknown()).nullish(),
    featureGates: z.array(z.unknown()).nullish(),
  }),
);

export type KepLink = Pick<Gate, 'kep' | 'kepPath'>;

/** Finds the enhancement proposal behind a gate. */
export class Keps {
  private readonly all;

  constructor(private readonly context: StepContext) {
    const { inputs, report } = context;
    this.all = (readInput(join(inputs.upstream, 'keps.json'), proposals, report) ?? []).map((kep) => ({
      // The folder's number is right where the file's own is 0 or a copy of another's.
      kep: Number(/\/(\d+)-[^/]*$/.exec(kep.path)?.[1]),
      kepPath: kep.path.replace(/^keps\//, ''),
      gates: (kep.featureGates ?? []).map((name) => String(name).trim().toLowerCase()),
      milestones: Object.entries(kep.milestones ?? {}).map(([stage, at]) => `${stage} ${String(at).replace(/^v/, '')}`),
    }));
  }

  numbered(kep: number): KepLink {
    return { kep, kepPath: this.all.find((candidate) => candidate.kep === kep)?.kepPath };
  }

  /** Later proposals also name the gates that they build on: a gate's own is the one that shares its milestones. */
  naming({ name, events }: Gate): KepLink {
    const reached = events.map(({ type, minor }) => `${type} ${formatMinor(minor)}`);
    const candidates = this.all
      .filter(({ kep, gates }) => kep > 0 && gates.includes(name.toLowerCase()))
      .map((kep) => ({ ...kep, fit: kep.milestones.filter((milestone) => reached.includes(milestone)).length }))
      .sort((a, b) => b.fit - a.fit);
    const [best, second] = candidates;
    if (!second || second.fit !== best?.fit) return { kep: best?.kep, kepPath: best?.kepPath };
    this.context.report.needsCuration(name, `named by KEPs ${candidates.map(({ kep }) => kep).join(', ')}`);
    return {};
  }
}
