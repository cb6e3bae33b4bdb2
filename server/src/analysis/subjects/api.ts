import { closedGatesOf, declaredSetting, isServed } from '../../history/cluster';
import { APIS, type Api } from '../../history/facts/api';
import { GATES } from '../../history/facts/gate';
import { nextEvent, stateAt, type State } from '../../history/state';
import { subjectKey } from '../../history/subject';
import { formatMinor } from '../../history/version';
import type { ApiReference } from '../../manifest/reference';
import type { Context, Description, Verdict, View } from '../view';
import { judgeSwitch } from './api-switch';
import { kepOf } from './gate-description';
import { judgePicked } from './picked-api';
import { adviceOn, nameBeside, standInAt, successorAt } from './successor';
import { deprecationOf, listOf, outlookOf, sentences, since, when, yourTarget } from './wording';

type Role = ApiReference['role'];

export const apiView: View<ApiReference> = {
  subject: 'api',
  judge(reference, context) {
    const { api, role } = reference;
    if (role === 'switch') return judgeSwitch(reference, context);
    if (role === 'selector' && reference.picked) return judgePicked(api, reference.picked, context);
    return role === 'kind' ? undefined : judge(api, role, context);
  },
  describe: ({ api }, context) => describe(api, context),
  lookUp(name, context) {
    const api = context.dataset.table(APIS).get(name.replace(/^core\//, '').replace(/ +/, '/'));
    return api && describe(api, context);
  },
};

function judge(api: Api, role: Role, context: Context): Verdict | undefined {
  const state = stateAt(api.events, context.target.minor);
  const name = api.apiVersion;
  const label = `${api.apiVersion} ${api.kind}`;
  if (!isServed(context.dataset, api, context.target)) {
    if (state.inDoubt) return undefined;
    return { name, severity: role === 'object' ? 'error' : 'warning', ...absenceOf(api, role, state, context) };
  }
  const outlook = state.deprecation
    ? { event: state.deprecation, message: deprecationOf(label, state.deprecation, state, context) }
    : outlookOf(label, state, context);
  if (!outlook) return undefined;
  return {
    name,
    ...(state.deprecation ? { state: 'deprecated', severity: 'warning' } : { state: 'upcoming', severity: 'hint' }),
    message: sentences(outlook.message, adviceOn(api, context)),
    event: outlook.event,
    replacement: successorAt(api, context)?.name,
  };
}

function absenceOf(api: Api, role: Role, state: State, context: Context): Omit<Verdict, 'name' | 'severity'> {
  const label = `${api.apiVersion} ${api.kind}`;
  const outcome = outcomeOf(api, role);
  if (state.removal) {
    return {
      state: 'removed',
      message: sentences(`${label} was removed ${when(state.removal)}, so ${outcome}.`, adviceOn(api, context)),
      event: state.removal,
      replacement: successorAt(api, context)?.name,
    };
  }
  const standIn = standInAt(api, context);
  if (state.presence === 'future' && state.arrival) {
    const problem = `${label} arrives ${when(state.arrival)}, so in ${yourTarget(context)}, ${outcome}.`;
    const advice = standIn ? `Use ${nameBeside(standIn, api)} until then.` : 'Upgrade first.';
    return {
      state: 'unavailable',
      message: sentences(problem, advice),
      event: state.arrival,
      replacement: standIn?.name,
    };
  }
  const off =
    state.on || declaredSetting(api, context.target) === false
      ? 'turned off in your cluster'
      : `off by default in ${yourTarget(context)}`;
  const turnOn = howToTurnOn(api, context);
  return {
    state: 'disabled',
    message: sentences(
      `${label} is ${off}, so ${outcome}.`,
      standIn ? `Use ${nameBeside(standIn, api)}, or ${turnOn}.` : `To use it, ${turnOn}.`,
    ),
    event: api.events.findLast((event) => event.minor <= context.target.minor && event.on === false) ?? state.arrival,
    replacement: standIn?.name,
  };
}

function outcomeOf({ component }: Api, role: Role): string {
  if (role === 'reference') return 'this reference leads nowhere';
  if (role === 'selector') return 'this matches nothing';
  return `${component ?? 'the API server'} refuses it`;
}

function howToTurnOn(api: Api, { dataset, target }: Context): string {
  const gates = closedGatesOf(dataset, api, target);
  const switches = [
    ...(api.resource ? [`--runtime-config=${api.apiVersion}=true`] : []),
    ...(gates.length > 0 ? [`the ${listOf(gates)} ${gates.length > 1 ? 'gates' : 'gate'}`] : []),
  ];
  return `turn it on${switches.length > 0 ? ` with ${listOf(switches)}` : ''} and declare that in your settings`;
}

function describe(api: Api, context: Context): Description {
  const gate = api.gates?.map((name) => context.dataset.table(GATES).get(name)).find((found) => found?.kep);
  return {
    name: api.name,
    title: api.kind,
    qualifier: api.apiVersion,
    summary: judge(api, 'object', context)?.message ?? summaryOf(api, context),
    events: api.events,
    gates: api.gates,
    kep: gate && kepOf(gate),
    keys: [subjectKey('api', api.name)],
  };
}

function summaryOf(api: Api, context: Context): string {
  const state = stateAt(api.events, context.target.minor);
  if (state.inDoubt) return `The sources do not settle whether it exists in ${yourTarget(context)}.`;
  const served = `${api.component ? `Read by ${api.component}` : 'Served'} in ${yourTarget(context)}`;
  if (state.on)
    return state.arrival && state.arrival.minor < context.target.minor
      ? `${served}, and there ${since(state.arrival)}.`
      : `${served}.`;
  const next = nextEvent(state, 'changed');
  return sentences(
    `${served}, because your cluster turns it on.`,
    next?.on && `It is on by default from ${formatMinor(next.minor)}.`,
  );
}
