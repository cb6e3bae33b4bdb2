import type { Event } from '../../../server/src/history/subject';
import { formatMinor, type Minor } from '../../../server/src/history/version';
import { byTrust, settlePresence, type Sighting } from '../releases/presence';
import type { GateEvidence, Status } from './evidence';

const ASPECTS = ['stage', 'on', 'locked'] as const;
type Aspect = (typeof ASPECTS)[number];

/** A gate's events, as yet without pull requests. */
export function timelineOf(
  evidence: GateEvidence,
  newest: Minor,
  conflict: (detail: string) => void = () => {},
): Event[] {
  const corrected = evidence.claims.some(({ present, source }) => present && source === 'curated');
  const claims = evidence.claims
    .filter(({ minor, present, source }) => minor <= newest && !(corrected && present && source !== 'curated'))
    .sort(byTrust);
  // A page can be generated before its release is complete.
  const outdated = (page: Sighting): boolean =>
    page.source === 'reference' &&
    claims.some((claim) => !claim.present && claim.minor === page.minor && byTrust(claim, page) < 0);
  const transitions = settlePresence(
    evidence.sightings.filter((one) => !outdated(one)).sort(byTrust),
    claims,
    conflict,
  );
  const firstSeen = Math.min(...evidence.observed.map(({ minor }) => minor));
  if (!transitions[0]?.present && firstSeen <= newest) {
    // Nothing shows a release without it, so it may be older than the first one with it.
    const source = evidence.observed.filter(({ minor }) => minor === firstSeen).sort(byTrust)[0]?.source ?? 'oracle';
    transitions.unshift({ minor: firstSeen, earliest: 0, present: true, source });
  }
  const statusAt = (minor: Minor): Status => resolve(evidence, minor, conflict);
  const events: Event[] = [];
  let before: Status | undefined;
  for (let minor = 0; minor <= newest; minor++) {
    const transition = transitions.find((candidate) => candidate.minor === minor);
    if (transition?.present) {
      before = statusAt(minor);
      const { earliest, source } = transition;
      const locked = before.locked || undefined;
      events.push({ minor, type: before.stage ?? 'added', on: before.on, locked, earliest, prs: [], source });
    } else if (transition && before) {
      before = undefined;
      events.push({ minor, type: 'removed', earliest: transition.earliest, prs: [], source: transition.source });
    } else if (before) {
      const now = statusAt(minor);
      events.push(...change(before, now));
      before = now;
    }
  }
  return events;
}

function change(before: Status, now: Status): Event[] {
  if (ASPECTS.every((aspect) => before[aspect] === now[aspect])) return [];
  const promoted = now.stage !== before.stage && now.stage;
  return [
    {
      minor: now.minor,
      type: promoted || 'changed',
      on: promoted || now.on !== before.on ? now.on : undefined,
      locked: now.locked !== before.locked ? now.locked : undefined,
      prs: [],
      source: now.source,
    },
  ];
}

/** For each aspect the latest word holds, and within one release the most trusted. */
function resolve({ steps, observed }: GateEvidence, minor: Minor, conflict: (detail: string) => void): Status {
  // Of two steps that one source gives for a release, as for a patch release, the later stands.
  const all = [...observed, ...[...steps].reverse()].sort((a, b) => b.minor - a.minor || byTrust(a, b));
  const word = (aspect: Aspect, from: readonly Status[]): Status | undefined =>
    from.find((status) => status.minor <= minor && status[aspect] !== undefined);
  // A gate that is seen before its history begins is taken to be as it then began.
  const first = (aspect: Aspect): Status | undefined => all.filter((status) => status[aspect] !== undefined).at(-1);
  const told = all.filter((status) => steps.includes(status));
  for (const aspect of ['stage', 'on'] as const) {
    const [won, lost] = [word(aspect, all), word(aspect, told)];
    if (won?.minor !== minor || !lost || won[aspect] === lost[aspect]) continue;
    const previous = word(
      aspect,
      all.filter((status) => status.minor < minor),
    );
    if (lost.minor < minor && previous?.[aspect] === won[aspect]) continue;
    conflict(
      `${aspect} in ${formatMinor(minor)}: ${lost.source} has ${lost[aspect]}; kept ${won[aspect]} (${won.source})`,
    );
  }
  const stage = (word('stage', all) ?? first('stage'))?.stage;
  const on = (word('on', all) ?? first('on'))?.on ?? (stage === 'beta' || stage === 'stable');
  const locked = lockAt(all, minor, { stage, on });
  return { minor, stage, on, locked, source: all.find((status) => status.minor <= minor)?.source ?? 'website' };
}

/** The website seldom marks locks, so a binary's lock also stands for the unrecorded releases of the same stage. */
function lockAt(latestFirst: readonly Status[], minor: Minor, now: Pick<Status, 'stage' | 'on'>): boolean {
  const sameStage = latestFirst.filter(
    ({ stage, locked }) => locked !== undefined && (stage ?? now.stage) === now.stage,
  );
  const known = sameStage.find((status) => status.minor <= minor);
  if (known) return known.locked === true && (known.on ?? now.on) === now.on;
  const next = sameStage.at(-1);
  return now.stage === 'stable' && next?.locked === true && next.on === now.on;
}
