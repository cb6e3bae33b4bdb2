import { stateAt } from '../../history/state';
import { subjectKey, type Subject, type SubjectKind } from '../../history/subject';
import type { FindingState, Severity } from '../finding';
import type { Context, Description, Verdict } from '../view';
import { deprecationOf, outlookOf, sentences, since, summaryOf, when, yourTarget } from './wording';

/** How a flag, an admission plugin or a metric is spoken of. They share one life: added, deprecated, dead, removed. */
export interface Lifecycle {
  readonly name: string;
  /** Begins a sentence: `The kubelet flag --cloud-config`. */
  readonly label: string;
  readonly absence: { readonly severity: Severity; readonly outcome: string };
  /** For when it is dead. `phrase` follows the label: `has had no effect`. */
  readonly dead: { readonly state: FindingState; readonly phrase: string };
  /** One that exists at the target. */
  readonly replacement?: string;
  /** What to do when nothing replaces it. */
  readonly otherwise: string;
}

export function judgeLifecycle({ events }: Subject, words: Lifecycle, context: Context): Verdict | undefined {
  const state = stateAt(events, context.target.minor);
  const { name, label, replacement } = words;
  const { severity, outcome } = words.absence;
  const advice = replacement ? `Use ${replacement}.` : words.otherwise;
  if (state.presence === 'future') {
    if (state.inDoubt || !state.arrival) return undefined;
    const message = `${label} arrives ${when(state.arrival)}, so in ${yourTarget(context)}, ${outcome}. Leave it out until you upgrade.`;
    return { name, state: 'unavailable', severity, message, event: state.arrival };
  }
  if (state.removal) {
    if (state.inDoubt) return undefined;
    const message = `${label} was removed ${when(state.removal)}, so ${outcome}. ${advice}`;
    return { name, state: 'removed', severity, message, event: state.removal, replacement };
  }
  if (state.death) {
    const message = `${label} ${words.dead.phrase} ${since(state.death)}. ${advice}`;
    return { name, state: words.dead.state, severity: 'warning', message, event: state.death, replacement };
  }
  if (state.deprecation) {
    const message = sentences(deprecationOf(label, state.deprecation, state, context), replacement && advice);
    return { name, state: 'deprecated', severity: 'warning', message, event: state.deprecation, replacement };
  }
  const outlook = outlookOf(label, state, context);
  if (!outlook) return undefined;
  const message = sentences(outlook.message, replacement && advice);
  return { name, state: 'upcoming', severity: 'hint', message, event: outlook.event, replacement };
}

export function describeLifecycle(
  kind: SubjectKind,
  { name, events }: Subject,
  heading: Pick<Description, 'title' | 'qualifier'>,
  context: Context,
): Description {
  const summary = summaryOf(stateAt(events, context.target.minor), context);
  return { name, ...heading, summary, events, keys: [subjectKey(kind, name)] };
}

/** Follows a chain of replacements to the first that works at the target. */
export function livingReplacement<T extends Subject & { readonly replacement?: string }>(
  subject: T,
  find: (name: string) => T | undefined,
  { target }: Context,
): string | undefined {
  const tried = new Set<string>();
  for (let name = subject.replacement; name !== undefined && !tried.has(name);) {
    tried.add(name);
    const next = find(name);
    if (!next) return undefined;
    const { presence, death } = stateAt(next.events, target.minor);
    if (presence === 'present' && !death) return name;
    name = next.replacement;
  }
  return undefined;
}
