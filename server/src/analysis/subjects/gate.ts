import { GATES, KUBEADM_GATES, type Gate } from '../../history/facts/gate';
import { FLAGS } from '../../history/facts/flag';
import type { Event } from '../../history/subject';
import { nextEvent, stateAt, type State } from '../../history/state';
import { formatMinor } from '../../history/version';
import type { GateReference } from '../../manifest/components/references';
import type { Context, Verdict, View } from '../view';
import { describeGate } from './gate-description';
import { gatesAt, gateTableOf, isKnownTo } from './gate-set';
import { nearestName } from './spelling';
import { deprecationOf, listOf, outlookOf, sentences, since, when, willBe, yourTarget } from './wording';

type Opinion = Omit<Verdict, 'name'>;

/** They set every gate of a stage, and have no history of their own. */
const WILDCARDS: ReadonlySet<string> = new Set(['AllAlpha', 'AllBeta']);

export const gateView: View<GateReference> = {
  subject: 'gate',
  judge(reference, context) {
    const opinion = reference.name === '' ? undefined : judge(reference, context);
    return opinion && { name: reference.name, ...opinion };
  },
  describe({ name, component }, context) {
    const gate = gateTableOf(component, context.dataset).get(name);
    return gate && describeGate(gate, component === 'kubeadm', context);
  },
  lookUp(name, context) {
    const shared = context.dataset.table(GATES).get(name);
    const gate = shared ?? context.dataset.table(KUBEADM_GATES).get(name);
    return gate && describeGate(gate, !shared, context);
  },
};

function judge(reference: GateReference, context: Context): Opinion | undefined {
  const { name, component } = reference;
  const misprefixed = wrongPrefix(reference, context);
  if (misprefixed) return misprefixed;
  if (WILDCARDS.has(name) && component !== 'kubeadm') return invalidSetting(reference);
  const gate = gateTableOf(component, context.dataset).get(name);
  if (!gate || !isKnownTo(component, gate)) return unknownGate(reference, gate, context);
  const state = stateAt(gate.events, context.target.minor);
  if (state.presence !== 'present') return state.inDoubt ? undefined : absentGate(reference, gate, state, context);
  return (
    invalidSetting(reference) ?? lockedGate(reference, gate, context) ?? agingGate(reference, gate, state, context)
  );
}

/** A component's prefix came with `--emulated-version`, and only for the components that have that flag. */
function wrongPrefix(reference: GateReference, { dataset, target }: Context): Opinion | undefined {
  const { prefix, component, mixedPrefix } = reference;
  if (prefix === undefined) return undefined;
  const flag = dataset.table(FLAGS).get(`${component} --emulated-version`);
  const state = flag && stateAt(flag.events, target.minor);
  const refused = (why: string, event?: Event): Opinion => ({
    state: event ? 'unavailable' : 'unknown',
    severity: 'error',
    message: `${why}, so ${refusal(reference)}. Leave out "${prefix}:".`,
    event,
  });
  if (!state) return refused(`${component} takes no prefix before a gate`);
  if (state.presence === 'future' && state.arrival && !state.inDoubt) {
    return refused(`A prefix before a gate is understood only from ${formatMinor(state.arrival.minor)}`, state.arrival);
  }
  if (prefix !== 'kube') return refused('The only prefix that a gate can have is "kube:"');
  return mixedPrefix ? { ...refused('Other gates here have no prefix'), state: 'invalid' } : undefined;
}

function refusal({ component }: GateReference): string {
  if (component === 'cluster') return 'the components will not start';
  return component === 'kubeadm' ? 'kubeadm refuses it' : `${component} will not start`;
}

function unknownGate(reference: GateReference, gate: Gate | undefined, context: Context): Opinion {
  const { name, component } = reference;
  const error = { state: 'unknown', severity: 'error' } as const;
  const otherSet = context.dataset.table(component === 'kubeadm' ? GATES : KUBEADM_GATES);
  if (gate?.components) {
    return {
      ...error,
      message: `${name} is a gate of ${listOf(gate.components)} only, so ${refusal(reference)}. Remove it here.`,
    };
  }
  if (otherSet.get(name)) {
    const [owner, place] =
      component === 'kubeadm'
        ? ['the components, not of kubeadm', "each component's feature-gates argument"]
        : ['kubeadm itself', "the top-level featureGates of kubeadm's ClusterConfiguration"];
    return { ...error, message: `${name} is a gate of ${owner}, so ${refusal(reference)}. Move it to ${place}.` };
  }
  const meant = nearestName(
    name,
    gatesAt(component, context).map((known) => known.name),
  );
  const advice = meant ? `Did you mean ${meant}?` : 'Check its spelling, or remove it.';
  return {
    ...error,
    message: `There is no feature gate ${name}, so ${refusal(reference)}. ${advice}`,
    replacement: meant,
  };
}

function absentGate(reference: GateReference, gate: Gate, state: State, context: Context): Opinion {
  const { name, component, setting } = reference;
  if (!state.removal) {
    const arrives = state.arrival ? when(state.arrival) : 'later';
    const message = `${name} arrives ${arrives}, so in ${yourTarget(context)}, ${refusal(reference)}. Remove it until you upgrade.`;
    return { state: 'unavailable', severity: 'error', message, event: state.arrival };
  }
  const replacement = gatesAt(component, context).find((known) => known.name === gate.renamedTo)?.name;
  const forGood = state.stage === 'stable' && state.on;
  const advice = replacement
    ? `It is now called ${replacement}.`
    : forGood
      ? `Remove it: the feature ${setting === false ? 'can no longer be turned off' : 'is always on'}.`
      : 'Remove it.';
  const message = `${name} was removed ${when(state.removal)}, so ${refusal(reference)}. ${advice}`;
  return { state: 'removed', severity: 'error', message, event: state.removal, replacement };
}

function invalidSetting(reference: GateReference): Opinion | undefined {
  const { name, setting, value } = reference;
  if (setting !== 'invalid') return undefined;
  const problem = value ? `"${value}" is not a value that ${name} can take` : `${name} has no value`;
  return {
    state: 'invalid',
    severity: 'error',
    message: `${problem}, so ${refusal(reference)}. Set it to true or false.`,
  };
}

function lockedGate(reference: GateReference, gate: Gate, { target }: Context): Opinion | undefined {
  // A component that emulates an earlier release has that release's locks.
  const state = stateAt(gate.events, reference.emulated ?? target.minor);
  if (!state.locked || reference.setting !== !state.on) return undefined;
  const past = gate.events.filter(({ minor }) => minor <= target.minor);
  const unlocked = past.findLastIndex(({ locked }) => locked === false);
  const event = past.find(({ locked }, index) => locked && index > unlocked);
  const lock = sentences(`${gate.name} is locked to ${state.on}`, event && since(event));
  return {
    state: 'locked',
    severity: 'error',
    message: `${lock}, so ${refusal(reference)}. Remove the setting.`,
    event,
  };
}

function agingGate({ name, setting }: GateReference, gate: Gate, state: State, context: Context): Opinion | undefined {
  const redundant = setting === state.on;
  if (state.deprecation) {
    const advice = redundant ? 'Remove it: this is its default.' : 'Stop relying on it before then.';
    const message = sentences(
      deprecationOf(name, state.deprecation, state, context),
      (redundant || !!nextEvent(state, 'removed')) && advice,
    );
    return { state: 'deprecated', severity: 'warning', message, event: state.deprecation };
  }
  const hint = { state: 'upcoming', severity: 'hint' } as const;
  const stable = gate.events.findLast(({ type, minor }) => type === 'stable' && minor <= context.target.minor);
  if (state.stage === 'stable' && stable && redundant) {
    const removal = nextEvent(state, 'removed');
    const end = removal ? `The gate ${willBe('removed', removal, context)}` : 'The gate will be removed';
    const message = `${name} is stable ${since(stable)}, and this is its default. ${end}, so drop the setting.`;
    return { ...hint, message, event: removal ?? stable };
  }
  const lock = state.later.find(({ locked }) => locked);
  if (lock && setting === !stateAt(gate.events, lock.minor).on) {
    return { ...hint, message: `${name} cannot be set to ${setting} from ${formatMinor(lock.minor)} on.`, event: lock };
  }
  const outlook = outlookOf(name, state, context);
  return outlook && { ...hint, ...outlook };
}
