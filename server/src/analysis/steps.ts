import type { SubjectKind } from '../history/subject';
import { formatMinor, type Minor } from '../history/version';
import type { DescribedEvent } from './view';

/** What happened to a subject in one release. */
export interface Step {
  /** `1.29`, or `1.26–1.28` or `≤1.8` when the release is in doubt. */
  readonly version: string;
  readonly minor: Minor;
  /** Such as `beta, on by default`. */
  readonly what: string;
  readonly prs: readonly number[];
  /** It comes after the target. */
  readonly later: boolean;
}

/** One step a release, newest first. */
export function stepsOf(events: readonly DescribedEvent[], subject: SubjectKind, target: Minor, newest: Minor): Step[] {
  const several = new Set(events.flatMap((event) => event.gate ?? [])).size > 1;
  const minors = [...new Set(events.map((event) => event.minor))].sort((a, b) => b - a);
  return minors.map((minor) => {
    const here = events.filter((event) => event.minor === minor);
    const earliest = Math.min(...here.map((event) => event.earliest ?? minor));
    const phrases = here.map((event) => {
      const before = events.findLast(({ minor: its, gate }) => its < minor && gate === event.gate);
      const phrase =
        event.type === 'added' && before?.type === 'deprecated' ? 'no longer deprecated' : phraseOf(event, subject);
      return several && event.gate ? `${event.gate} ${phrase.replace(/^gate /, '')}` : phrase;
    });
    const what = [...new Set(phrases)].join(', ');
    return {
      version:
        earliest === 0
          ? `≤${formatMinor(minor)}`
          : earliest < minor
            ? `${formatMinor(earliest)}–${formatMinor(minor)}`
            : formatMinor(minor),
      minor,
      what: minor > newest ? `planned: ${what}` : what,
      prs: [...new Set(here.flatMap((event) => event.prs))],
      later: minor > target,
    };
  });
}

function phraseOf({ type, on, locked, gate }: DescribedEvent, subject: SubjectKind): string {
  if (type === 'dead') return subject === 'metric' ? 'hidden' : 'no longer works';
  if (type === 'removed') return gate ? 'gate removed' : subject === 'api' ? 'no longer served' : 'removed';
  const usual = type === 'alpha' ? false : type === 'stable' || type === 'added' ? true : undefined;
  const words: string[] = type === 'changed' ? [] : [gate && type === 'deprecated' ? 'gate deprecated' : type];
  if (locked && (!gate || type === 'changed')) words.push(on === undefined ? 'locked' : `locked ${on ? 'on' : 'off'}`);
  else if (on !== undefined && on !== usual) words.push(`${on ? 'on' : 'off'} by default`);
  else if (type === 'changed') words.push(locked === false ? 'unlocked' : 'changed');
  return words.join(', ');
}
