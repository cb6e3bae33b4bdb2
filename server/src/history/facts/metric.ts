import type { Subject } from '../subject';
import { defineTable } from '../table';

/** Named without `_bucket`, `_sum` or `_count`. A hidden metric is `dead`. */
export interface Metric extends Subject {
  readonly type?: 'counter' | 'gauge' | 'histogram' | 'summary';
  readonly replacement?: string;
  /** The replacement has the same unit, type and labels, so that renaming it keeps a query's meaning. */
  readonly dropIn?: boolean;
}

export const METRICS = defineTable<Metric>('metrics');

/** The name of the histogram or summary that a series would belong to. */
export function stemOf(series: string): string {
  return series.replace(/_(?:bucket|sum|count)$/, '');
}
