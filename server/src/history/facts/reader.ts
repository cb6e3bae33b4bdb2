import type { Fact } from '../subject';
import { defineTable } from '../table';
import type { Minor } from '../version';

/** How carefully a program reads one of its inputs. Named after a component, or after the kind that it reads. */
export interface Reader extends Fact {
  /** What a component does about a field of its configuration file that it does not know. */
  readonly unknownFields?: 'refused' | 'ignored';
  /** The last release in which the API server stored this kind without validating the templates in it. */
  readonly templatesUncheckedUntil?: Minor;
}

export const READERS = defineTable<Reader>('readers');
