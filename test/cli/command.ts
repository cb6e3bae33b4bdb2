import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const BIN = join(__dirname, '..', '..', 'dist', 'kube-changelog.js');

/** Deprecated in 1.21 and removed in 1.25. */
export const CRON_JOB = 'apiVersion: batch/v1beta1\nkind: CronJob\nmetadata:\n  name: sweep\n';
export const CLEAN = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: clean\n';

export function environmentIn(folder: string) {
  return { ...process.env, XDG_CACHE_HOME: join(folder, '.git', 'cache'), GITHUB_WORKSPACE: undefined };
}

/** Runs the built command. A string is split at its spaces. */
export function run(folder: string, words: string | string[], input?: string | Buffer) {
  const args = typeof words === 'string' ? words.split(' ').filter(Boolean) : words;
  const options = { cwd: folder, env: environmentIn(folder), input, maxBuffer: 2 ** 28 };
  return spawnSync(process.execPath, [BIN, ...args], { ...options, encoding: 'utf8' });
}

/** `check` as JSON, with each finding also as `file:line severity code`. */
export function check(folder: string, words = '', input?: string | Buffer) {
  const result = run(folder, `check --format json ${words}`, input);
  const report = JSON.parse(result.stdout);
  const found = report.findings.map(({ file, line, severity, code }) => `${file}:${line} ${severity} ${code}`);
  return { ...result, report, found };
}
