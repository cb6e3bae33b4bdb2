import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { COMPONENTS } from '../../../../server/src/history/facts/flag';
import { formatMinor, type Minor } from '../../../../server/src/history/version';
import { flagsOf, gatesIn, gatesInMetrics, helpOf, type FlagAnswer } from './help';
import { withServer, type Ask } from './server';

const EVERYTHING_ON = ['--runtime-config=api/all=true', '--feature-gates=AllAlpha=true,AllBeta=true'];

const groupList = z.object({
  groups: z.array(z.object({ versions: z.array(z.object({ groupVersion: z.string() })) })),
});
const resourceList = z.object({ resources: z.array(z.object({ name: z.string(), kind: z.string() })) });

interface ServedKind {
  readonly apiVersion: string;
  readonly kind: string;
  readonly resource: string;
}

/**
 * Records a release's binaries in `ORACLE/1.N`, and returns what could not be recorded. `knownFlags` are named like
 * `kubelet --cloud-config`.
 */
export async function recordBinaries(
  binaries: string,
  minor: Minor,
  knownFlags: readonly string[],
  oracle: string,
): Promise<string[]> {
  const has = (name: string): boolean => existsSync(join(binaries, name));
  const absent = COMPONENTS.filter((name) => !has(name));
  if (absent.length > 0) throw new Error(`${binaries} lacks ${absent.join(', ')}.`);
  for (const name of COMPONENTS) requireRelease(join(binaries, name), minor);
  const folder = join(oracle, formatMinor(minor));
  mkdirSync(join(folder, 'help'), { recursive: true });
  const save = (file: string, value: unknown): void => writeFileSync(join(folder, file), JSON.stringify(value));

  const helps = new Map(COMPONENTS.map((name) => [name, helpOf(join(binaries, name))]));
  const answers = [...helps].map(([name, help]): [string, Map<string, FlagAnswer>] => {
    writeFileSync(join(folder, 'help', `${name}.txt`), help);
    const known = knownFlags.flatMap((flag) => (flag.startsWith(`${name} --`) ? flag.slice(`${name} --`.length) : []));
    return [name, flagsOf(join(binaries, name), help, known)];
  });
  const byFlag = (pick: (answer: FlagAnswer) => unknown): unknown =>
    Object.fromEntries(
      answers.map(([name, flags]) => [
        name,
        Object.fromEntries([...flags].map(([flag, answer]) => [flag, pick(answer)])),
      ]),
    );
  save(
    'flags.json',
    byFlag(({ state }) => state),
  );
  save(
    'flag-details.json',
    byFlag((answer) => answer),
  );

  // Help alone would make every stable gate look removed.
  if (!has('etcd')) return [`gates and served APIs of the binaries: there is no etcd in ${binaries}`];
  const [metrics, standard] = await withServer(binaries, [], (ask) => Promise.all([ask('/metrics'), servedBy(ask)]));
  const all = await withServer(binaries, EVERYTHING_ON, servedBy);
  const isStandard = ({ apiVersion, kind }: ServedKind): boolean =>
    standard.some((other) => other.apiVersion === apiVersion && other.kind === kind);
  save('served.json', { default: standard, optIn: all.filter((kind) => !isStandard(kind)) });

  const listed = [...helps].map(([name, help]) => ({ name, gates: gatesIn(help) }));
  const gates = [...gatesInMetrics(metrics), ...listed.flatMap((component) => [...component.gates])].map(
    ([gate, status]): [string, object] => [
      gate,
      { ...status, help: listed.filter((component) => component.gates.has(gate)).map(({ name }) => name) },
    ],
  );
  const kubeadm = has('kubeadm') ? gatesIn(helpOf(join(binaries, 'kubeadm'), 'init')) : [];
  save('gates.json', { gates: Object.fromEntries(gates), kubeadm: Object.fromEntries(kubeadm) });
  return has('kubeadm') ? [] : [`kubeadm's gates: there is no kubeadm in ${binaries}`];
}

function requireRelease(program: string, minor: Minor): void {
  const version = /v(1\.\d+)\./.exec(execFileSync(program, ['--version'], { encoding: 'utf8' }))?.[1];
  if (version !== formatMinor(minor))
    throw new Error(`${program} is of ${version ?? 'no release'}, not ${formatMinor(minor)}.`);
}

async function servedBy(ask: Ask): Promise<ServedKind[]> {
  const { groups } = groupList.parse(JSON.parse(await ask('/apis')));
  const served: ServedKind[] = [];
  for (const apiVersion of [
    'v1',
    ...groups.flatMap(({ versions }) => versions.map(({ groupVersion }) => groupVersion)),
  ]) {
    const { resources } = resourceList.parse(
      JSON.parse(await ask(apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`)),
    );
    for (const { name, kind } of resources) if (!name.includes('/')) served.push({ apiVersion, kind, resource: name });
  }
  return served;
}
