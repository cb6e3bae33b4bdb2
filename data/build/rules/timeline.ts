import type { Event } from '../../../server/src/history/subject';
import type { Minor } from '../../../server/src/history/version';
import type { TimelineRecord } from './records';

const TYPES = ['added', 'deprecated', 'dead', 'removed'] as const;

/** A curated event replaces the derived one of its type, and keeps its pull requests when both name one release. */
export function timelineOf(record: TimelineRecord, derived: readonly Event[], newest: Minor): Event[] {
  const curated = TYPES.flatMap((type): Event[] => {
    const moment = record[type];
    if (!moment) return [];
    const twin = derived.find((event) => event.type === type && event.minor === moment.minor);
    return [
      { minor: moment.minor, type, prs: moment.prs.length > 0 ? moment.prs : (twin?.prs ?? []), source: 'curated' },
    ];
  });
  const kept = derived.filter(({ type }) => !curated.some((event) => event.type === type));
  const order = (event: Event): number => event.minor * TYPES.length + TYPES.findIndex((type) => type === event.type);
  return [...kept, ...curated].filter(({ minor }) => minor <= newest).sort((a, b) => order(a) - order(b));
}
