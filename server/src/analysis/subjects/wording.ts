import { nextEvent, type State } from '../../history/state';
import type { Event } from '../../history/subject';
import { formatMinor } from '../../history/version';
import type { Context } from '../view';

/** `1.28, your target`, to stand before a colon or a full stop. */
export function yourTarget({ target }: Context): string {
  return `${formatMinor(target.minor)}, your target`;
}

/** `in 1.25`, or `between 1.26 and 1.28` when the release is in doubt. */
export function when({ minor, earliest }: Event): string {
  if (earliest === 0) return `in or before ${formatMinor(minor)}`;
  if (earliest === minor - 1) return `in ${formatMinor(earliest)} or ${formatMinor(minor)}`;
  return earliest === undefined || earliest >= minor
    ? `in ${formatMinor(minor)}`
    : `between ${formatMinor(earliest)} and ${formatMinor(minor)}`;
}

/** `since 1.21`, or `since 1.28 or earlier` when the release is in doubt. */
export function since({ minor, earliest }: Event): string {
  return `since ${formatMinor(minor)}${earliest !== undefined && earliest < minor ? ' or earlier' : ''}`;
}

/** `will be removed in 1.25`, or for a release that is not out yet, `is planned to be removed in 1.40`. */
export function willBe(participle: string, event: Event, { dataset }: Context): string {
  return `${event.minor > dataset.newest ? 'is planned to be' : 'will be'} ${participle} ${when(event)}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listOf(words: readonly string[], conjunction = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** `X is deprecated since 1.21 and will be removed in 1.25.` */
export function deprecationOf(name: string, deprecation: Event, state: State, context: Context): string {
  const removal = nextEvent(state, 'removed');
  return `${name} is deprecated ${since(deprecation)}${removal ? ` and ${willBe('removed', removal, context)}` : ''}.`;
}

/** For a subject that is fine at the target: what lies ahead of it, if anything bad does. */
export function outlookOf(name: string, state: State, context: Context): { event: Event; message: string } | undefined {
  const deprecation = nextEvent(state, 'deprecated');
  const removal = nextEvent(state, 'removed');
  const event = deprecation && !(removal && removal.minor <= deprecation.minor) ? deprecation : removal;
  if (!event) return undefined;
  const then = removal && event !== removal ? `, and ${willBe('removed', removal, context)}` : '';
  return { event, message: `${name} ${willBe(event.type, event, context)}${then}.` };
}

/** One sentence for a subject whose timeline has no stages or defaults. */
export function summaryOf(state: State, context: Context): string {
  const { presence, arrival, removal, death, deprecation } = state;
  const target = yourTarget(context);
  if (state.inDoubt) return `The sources do not settle whether it exists in ${target}.`;
  if (presence === 'future' && arrival) return `Not in ${target}: it arrives ${when(arrival)}.`;
  if (removal) return `Not in ${target}: it was removed ${when(removal)}.`;
  if (death) return `Has no effect in ${target}: it stopped working ${when(death)}.`;
  if (deprecation) return `Works in ${target}, and is deprecated ${since(deprecation)}.`;
  return `Available in ${target}.`;
}
