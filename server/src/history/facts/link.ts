import type { Fact } from '../subject';
import { defineTable } from '../table';

/** The changelog entries about a subject, named by its `subjectKey`. */
export interface Link extends Fact {
  /** Pull requests, the most relevant first. */
  readonly prs: readonly number[];
}

export const LINKS = defineTable<Link>('links');
