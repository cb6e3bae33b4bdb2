import { join } from 'node:path';

export const ROOT = join(__dirname, '..', '..');
export const BIN = join(ROOT, 'dist', 'kube-changelog.js');
export const PROBE = join(__dirname, 'probe.cjs');

/** What every section of the benchmark is given. */
export interface Setting {
  /** A temporary folder. */
  readonly folder: string;
  /** The peers' JSON schemas. */
  readonly schemas: string;
  readonly runs: number;
  readonly kubeconform?: string;
  readonly env: NodeJS.ProcessEnv;
}
