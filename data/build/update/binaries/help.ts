import { spawnSync } from 'node:child_process';

export interface FlagAnswer {
  readonly state: 'ok' | 'deprecated' | 'unknown';
  readonly message?: string;
}

export interface ListedGate {
  readonly stage: string;
  readonly default: boolean;
}

/** A deprecated flag says so only once its value has been read, and its type is not known. */
const SAMPLE_VALUES = ['1', '1s', '127.0.0.1', 'a=1', '127.0.0.0/8'];

/** Always with `--help`, so that the program stops after reading its flags. */
export function helpOf(program: string, ...args: string[]): string {
  const { error, stdout, stderr } = spawnSync(program, [...args, '--help'], { encoding: 'utf8', timeout: 60_000 });
  if (error) throw new Error(`Could not run ${program}: ${error.message}`);
  return stdout + stderr;
}

/** The flags in the help, and the answer to each known flag that it does not show: help hides deprecated ones. */
export function flagsOf(program: string, help: string, known: readonly string[]): Map<string, FlagAnswer> {
  const flags = new Map<string, FlagAnswer>();
  const entries = [...help.matchAll(/^(?: {2}-\w, | {6})--([\w.-]+)(.*(?:\n {8,}\S.*|\n {8,}$)*)/gm)];
  for (const [, name = '', text = ''] of entries) {
    const message = /\(DEPRECATED: [^]*\)|(?<=\s{2}\W?)deprecated\b.*/i.exec(text)?.[0].replace(/\s+/g, ' ');
    flags.set(name.replaceAll('_', '-'), message ? { state: 'deprecated', message } : { state: 'ok' });
  }
  if (flags.size === 0) throw new Error(`${program} --help lists no flags.`);
  for (const name of known) if (!flags.has(name)) flags.set(name, probe(program, name));
  return flags;
}

function probe(program: string, name: string): FlagAnswer {
  for (const value of SAMPLE_VALUES) {
    const output = helpOf(program, `--${name}=${value}`);
    if (output.includes(`unknown flag: --${name}`)) return { state: 'unknown' };
    const message = /^Flag --\S+ has been deprecated.*/m.exec(output)?.[0];
    if (message) return { state: 'deprecated', message };
    if (!output.includes('invalid argument')) break;
  }
  return { state: 'ok' };
}

export function gatesIn(help: string): Map<string, ListedGate> {
  const lines = help.matchAll(/^\s+(?:kube:)?(\w+)=true\|false \((?:(\w+) - )?default=(true|false)\)/gm);
  return new Map([...lines].map(([, name = '', stage = 'GA', on]) => [name, { stage, default: on === 'true' }]));
}

/** The server's metric also has the stable and deprecated gates, which help leaves out. */
export function gatesInMetrics(metrics: string): Map<string, ListedGate> {
  const lines = metrics.matchAll(/^kubernetes_feature_enabled\{name="(\w+)",stage="(\w*)"\} (\d)/gm);
  return new Map([...lines].map(([, name = '', stage, on]) => [name, { stage: stage || 'GA', default: on === '1' }]));
}
