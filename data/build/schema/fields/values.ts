import type { Field } from '../../../../server/src/history/facts/field';
import type { Event } from '../../../../server/src/history/subject';
import { deprecationOf, type FieldShape, type Snapshot } from '../shapes';
import { advanceMarks, NO_REMARKS } from './marks';

/** Extends a field's values by one release. `before` is the field in the release before, if it was there. */
export function advanceValues(
  known: Field['values'],
  before: FieldShape | undefined,
  now: FieldShape,
  snapshot: Snapshot,
): Field['values'] {
  const { minor, source } = snapshot;
  // When a plain string becomes an enum or the reverse, its constants come or go but what it accepts does not.
  const comparable = before !== undefined && before.values.size > 0 && now.values.size > 0;
  const names = new Set([
    ...(known ?? []).map(({ name }) => name),
    ...now.values.keys(),
    ...(before?.values.keys() ?? []),
  ]);
  const values = [...names].sort().flatMap((name) => {
    const record = known?.find((value) => value.name === name);
    const [was, is] = [before?.values.get(name), now.values.get(name)];
    const events: Event[] = [...(record?.events ?? [])];
    const gone = events.at(-1)?.type === 'removed';
    if (is && (gone || (comparable && !was))) {
      events.push({ minor, type: 'added', prs: snapshot.prsThat('added', is.origin), source });
    } else if (comparable && was && !is) {
      events.push({ minor, type: 'removed', prs: snapshot.prsThat('removed', was.origin), source });
    }
    const marks = advanceMarks(record?.marks, is?.remarks ?? NO_REMARKS, minor, () =>
      is ? snapshot.prsThat('added', deprecationOf(is.origin)) : [],
    );
    return events.length > 0 || marks ? [{ name, events, marks }] : [];
  });
  return values.length > 0 ? values : undefined;
}
