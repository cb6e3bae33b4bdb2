import type { Marks, Period } from '../../../../server/src/history/facts/field';
import type { Minor } from '../../../../server/src/history/version';
import type { Remarks } from '../shapes';

export const NO_REMARKS: Remarks = { gates: [], deprecated: false };

/** Extends marks by one release. `prs` is asked for only when the deprecation is new. */
export function advanceMarks(
  marks: Marks | undefined,
  remarks: Remarks,
  minor: Minor,
  prs: () => readonly number[],
): Marks | undefined {
  const end = <T extends Period>(period: T): T => ({ ...period, until: period.until ?? minor - 1 });
  const same = (a: Remarks['gates'][number], b: Remarks['gates'][number]): boolean =>
    a.gate === b.gate && a.by === b.by;
  const before = marks?.gates ?? [];
  const gates = [
    ...before.map((period) => (remarks.gates.some((gate) => same(gate, period)) ? period : end(period))),
    ...remarks.gates
      .filter((gate) => !before.some((period) => period.until === undefined && same(gate, period)))
      .map((gate) => ({ ...gate, from: minor })),
  ];
  const earlier = marks?.deprecated;
  const standing = earlier?.until === undefined ? earlier : undefined;
  const deprecated = remarks.deprecated ? (standing ?? { from: minor, prs: prs() }) : earlier && end(earlier);
  return marksOf(gates, deprecated);
}

/** The marks as they stood before a release. */
export function rewindMarks(marks: Marks | undefined, since: Minor): Marks | undefined {
  const rewind = <T extends Period>(periods: readonly T[]): T[] =>
    periods
      .filter(({ from }) => from < since)
      .map((period) => ((period.until ?? 0) >= since - 1 ? { ...period, until: undefined } : period));
  return marksOf(rewind(marks?.gates ?? []), rewind(marks?.deprecated ? [marks.deprecated] : [])[0]);
}

function marksOf(gates: NonNullable<Marks['gates']>, deprecated: Marks['deprecated']): Marks | undefined {
  return gates.length > 0 || deprecated ? { gates: gates.length > 0 ? gates : undefined, deprecated } : undefined;
}
