import assert from 'node:assert/strict';
import { join } from 'node:path';
import { errorsIn } from '../inputs/manifests';
import { runProcess } from '../measure/process';
import type { Setting } from '../measure/setting';

/** Measured once on two cores, with upstream's schemas on disk, beside a `node -e 0` of `nodeStart`. */
const BASELINE_MS = { nodeStart: 30, oneSmallFile: 34, tenThousandLines: 352, smallFiles375: 375 };

export function kubeconformName({ kubeconform }: Setting): string {
  return kubeconform ? 'kubeconform' : 'kubeconform (estimate)';
}

/** Without a binary: its baseline, scaled by how long Node takes to start now. */
export function timeKubeconform(path: string, documents: number, kind: 'file' | 'tree', setting: Setting): number {
  if (!setting.kubeconform) {
    const { nodeStart, oneSmallFile, tenThousandLines, smallFiles375 } = BASELINE_MS;
    const baseline =
      kind === 'file' ? tenThousandLines : oneSmallFile + ((smallFiles375 - oneSmallFile) * documents) / 375;
    return (baseline * runProcess(process.execPath, ['-e', '0'], setting).ms) / nodeStart;
  }
  // With a location of ours and not "default", it reads no schema from the network.
  const location = join(setting.schemas, '{{.ResourceKind}}{{.KindSuffix}}.json');
  const run = runProcess(
    setting.kubeconform,
    ['-schema-location', location, '-summary', '-output', 'json', path],
    setting,
  );
  const { summary } = JSON.parse(run.stdout) as { summary: { valid: number } };
  assert.equal(summary.valid, documents - errorsIn(documents), `kubeconform gave the wrong answer on ${path}`);
  return run.ms;
}
