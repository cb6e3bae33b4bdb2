import type { Dataset } from '../../../server/src/history/dataset';
import { FIELDS, type Field, type Marks } from '../../../server/src/history/facts/field';
import { GATES } from '../../../server/src/history/facts/gate';
import type { Effect, Guard } from '../../../server/src/history/facts/rule';
import type { Event } from '../../../server/src/history/subject';
import type { Report } from '../step';

/** The staging repositories begin with this release. */
const FIRST_READ = 8;

/** `apps.StatefulSetSpec.ordinals`: a field in all versions of its group. */
function lineageOf({ name }: Field): string {
  return name.replace(/\/\w+/, '');
}

function firstReleases(facts: Dataset): Map<string, number> {
  const first = new Map<string, number>();
  for (const field of facts.table(FIELDS).all()) {
    const born = field.events[0]?.type === 'added' ? field.events[0].minor : 0;
    first.set(lineageOf(field), Math.min(born, first.get(lineageOf(field)) ?? born));
  }
  return first;
}

/** A comment that names a gate younger than the field speaks of some value or behaviour, not of the whole field. */
export function marksOnField(field: Field, facts: Dataset): Marks {
  const born = facts.derived(firstReleases).get(lineageOf(field)) ?? 0;
  const isOlder = (gate: string): boolean => (facts.table(GATES).get(gate)?.events[0]?.minor ?? 0) <= born;
  return { gates: field.marks?.gates?.filter(({ gate, by }) => by === 'tag' || isOlder(gate)) };
}

/**
 * Tags arrive late and vanish at GA, so a mark's own period says little: a guard holds for as long as its gate
 * exists. Only a mark that gave way to another gate's is bounded.
 */
export function guardsFrom(
  marks: Marks | undefined,
  effect: Effect,
  about: string,
  facts: Dataset,
  report: Report,
): Guard[] {
  const known = (marks?.gates ?? []).filter(({ gate }) => {
    if (facts.table(GATES).get(gate)) return true;
    report.conflict(about, `the Go source names the gate ${gate}, which no release has; left out`);
    return false;
  });
  const tagged = known.filter(({ by }) => by === 'tag');
  const trusted = tagged.length > 0 ? tagged : known;
  return [...new Set(trusted.map(({ gate }) => gate))].map((gate) => {
    const own = trusted.filter((mark) => mark.gate === gate);
    const others = trusted.filter((mark) => mark.gate !== gate);
    const first = Math.min(...own.map(({ from }) => from));
    const last = Math.max(...own.map(({ until }) => until ?? Infinity));
    return {
      gate,
      effect,
      from: others.some(({ until }) => until === first - 1) ? first : undefined,
      until: others.some(({ from }) => from === last + 1) ? last : undefined,
      source: 'go',
    };
  });
}

/** A deprecation that the comment took back, while the field lived on, was a mistake. */
export function deprecationFrom(marks: Marks | undefined, events: readonly Event[]): Event[] {
  if (!marks?.deprecated) return [];
  const { from, until, prs } = marks.deprecated;
  const removed = events.some(({ type, minor }) => type === 'removed' && minor - 1 <= (until ?? Infinity));
  if (until !== undefined && !removed) return [];
  // A comment that no pull request brought is as old as the history that was read, or older.
  const predates = prs.length === 0 && !events.some(({ type }) => type === 'added') && from <= FIRST_READ;
  return [{ minor: from, type: 'deprecated', prs, earliest: predates ? 0 : undefined, source: 'go' }];
}
