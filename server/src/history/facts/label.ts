import type { Subject } from '../subject';
import { defineTable } from '../table';
import type { Advice } from './rule';

export const LABEL_ROLES = ['node label', 'label', 'annotation', 'taint'] as const;
export type LabelRole = (typeof LABEL_ROLES)[number];

/** A well-known key in one role. Named by its key; a taint, which can share its key with a label, is `KEY taint`. */
export interface Label extends Subject {
  /** A final `*` stands for any suffix. */
  readonly key: string;
  readonly role: LabelRole;
  /** The kinds on whose metadata it acts; `Pod` includes pod templates. Absent: any. */
  readonly kinds?: readonly string[];
  /** What its death means, as a clause. */
  readonly consequence?: string;
  readonly advice?: Advice;
  /** `advice.replacement` is a key that takes the same values, so that renaming keeps the meaning. */
  readonly rename?: boolean;
  /**
   * Paths from the object or template to the field that took over; beside one of them the annotation is harmless.
   * `*` stands for the list item whose name is the key's suffix.
   */
  readonly twins?: readonly string[];
  /** The cluster sets it, so on an exported object it is not the author's. */
  readonly filledIn?: boolean;
}

export const LABELS = defineTable<Label>('labels');
