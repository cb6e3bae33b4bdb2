import type { Dataset } from '../../history/dataset';
import { FIELD_RULES, VALUE_RULES } from '../../history/facts/rule';

/** The fields and values that a gate guards, by the names that `explain` takes: what people write comes first. */
export function guardedBy(dataset: Dataset, gate: string): string[] {
  const rules = [...dataset.table(FIELD_RULES).all(), ...dataset.table(VALUE_RULES).all()];
  const paths = rules.flatMap(({ guards, path }) => (path && guards?.some((guard) => guard.gate === gate) ? path : []));
  const ranked = [...new Set(paths)].sort((a, b) => rankOf(a) - rankOf(b) || (a < b ? -1 : 1));
  const kept = new Map<string, string>();
  for (const path of ranked) {
    // The same field in another version of the kind, or one inside a field already named, adds nothing.
    const inKind = path.replace(/^.*?\/(?=[A-Z])/, '');
    const isRepeat = [...kept.keys()].some((other) => inKind === other || inKind.startsWith(`${other}.`));
    if (!isRepeat) kept.set(inKind, path);
  }
  return [...kept.values()];
}

function rankOf(path: string): number {
  const maturity = /alpha\d+\//.test(path) ? 2 : /beta\d+\//.test(path) ? 1 : 0;
  const depth = path.replace(/^.*?\/(?=[A-Z])/, '').split('.').length;
  return (/\.status\b/.test(path) ? 1000 : 0) + depth * 10 + maturity;
}
