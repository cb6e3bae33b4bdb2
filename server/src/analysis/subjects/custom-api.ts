import { printable } from '../../changelog/printable';
import type { DefinedVersion } from '../../manifest/custom/definitions';
import type { CustomApiReference } from '../../manifest/custom/references';
import type { Verdict, View } from '../view';
import { sentences } from './wording';

/** The API server refuses a longer `deprecationWarning`. */
const MAX_WARNING = 256;

export const customApiView: View<CustomApiReference> = {
  subject: 'api',
  judge,
  describe: (reference) => ({
    name: `${reference.object.apiVersion}/${reference.object.kind}`,
    title: reference.object.kind,
    qualifier: reference.object.apiVersion,
    summary: judge(reference)?.message ?? 'Served, says its CustomResourceDefinition in this workspace.',
    events: [],
    keys: [],
  }),
};

function judge({ object, definition, version }: CustomApiReference): Verdict | undefined {
  if (version.served && !version.deprecated) return undefined;
  const name = object.apiVersion;
  const said = `The CustomResourceDefinition of ${object.kind} in this workspace`;
  const [current] = definition.versions.filter(({ served, deprecated }) => served && !deprecated).sort(byPriority);
  const advice = current && `Use ${definition.group}/${current.name}.`;
  if (!version.served) {
    const message = sentences(`${said} does not serve ${name}, so the API server refuses it.`, advice);
    return { name, state: 'removed', severity: 'error', message: printable(message) };
  }
  const warning = version.warning?.replace(/\s+/g, ' ').trim().slice(0, MAX_WARNING);
  const message = sentences(`${said} marks ${name} as deprecated${warning ? ` ("${warning}")` : ''}.`, advice);
  return { name, state: 'deprecated', severity: 'warning', message: printable(message) };
}

/** Kubernetes' order of versions: stable, beta, alpha, and the higher number first. */
function byPriority(a: DefinedVersion, b: DefinedVersion): number {
  const stageOf = ({ name }: DefinedVersion): number => (name.includes('alpha') ? 2 : name.includes('beta') ? 1 : 0);
  return stageOf(a) - stageOf(b) || b.name.localeCompare(a.name, 'en', { numeric: true });
}
