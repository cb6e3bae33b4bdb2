import type { Subject } from '../subject';
import { defineTable } from '../table';
import type { Minor } from '../version';

/**
 * What becomes of a field or value that is not in force. `kept`: it is stored as written, and whether anything acts on
 * it is decided out of our sight, so it has a history and no finding.
 */
export const EFFECTS = ['dropped', 'refused', 'rewritten', 'ignored', 'kept'] as const;
export type Effect = (typeof EFFECTS)[number];

/** A gate that must be on, in the releases that have the gate. */
export interface Guard {
  readonly gate: string;
  readonly effect: Effect;
  /** Bounds, both included, where the gate or the effect changed over time. */
  readonly from?: Minor;
  readonly until?: Minor;
  readonly source: string;
}

/** What to do about something that is deprecated or dead. */
export interface Advice {
  /** One sentence. */
  readonly text: string;
  /** The key or value to write instead. */
  readonly replacement?: string;
  /** The first release that has the replacement by default. Before it, the advice cannot be followed. */
  readonly from?: Minor;
}

/**
 * What the schema does not say about a field or one of its values. It is named after its field:
 * `core/v1.PodSpec.hostUsers`, or `core/v1.Container.restartPolicy in initContainers` when it holds in one place.
 * `added` and `removed` bound the releases that accept it; after `dead` it is accepted and does nothing.
 */
export interface Rule extends Subject {
  readonly field: string;
  /** The shortest name that `explain` takes for it, such as `v1/Pod.spec.hostUsers`. */
  readonly path?: string;
  /** It holds only directly below this key. */
  readonly within?: string;
  readonly guards?: readonly Guard[];
  /** What its death means, as a clause: `pods that use it do not start`. */
  readonly consequence?: string;
  /** A gate that brings it back to life. */
  readonly revivedBy?: string;
  /** The gate that makes the API server refuse it: with the gate off, it is not yet removed. */
  readonly removedBy?: string;
  readonly advice?: Advice;
  /** Writing `advice.replacement` in its place keeps the meaning. */
  readonly rename?: boolean;
  /** Its deprecation is history, and no reason for a finding. */
  readonly silent?: boolean;
  /** The cluster fills it in, so in an exported object it is not the author's. */
  readonly filledIn?: boolean;
}

/** Named `core/v1.ServiceSpec.trafficDistribution=PreferClose`. */
export interface ValueRule extends Rule {
  /** The value itself, or a word for the values that the conditions below describe. */
  readonly value: string;
  /** A regular expression that finds such a value. */
  readonly pattern?: string;
  /** The value is a list with more items than this. */
  readonly moreThan?: number;
  /** The value is a list that has more characters than this, with a space between its items. */
  readonly longerThan?: number;
  /** The value is a list whose items differ in this key, which has this default. */
  readonly mixes?: { readonly key: string; readonly default: string };
  /** It holds only in objects of these kinds. */
  readonly kinds?: readonly string[];
  /** It holds only beside these keys with these values. */
  readonly beside?: Readonly<Record<string, string>>;
  /** It holds only when this key beside it is left out, or is known not to contain this text. */
  readonly lacks?: { readonly key: string; readonly text: string };
  /** How a message names such values: `A sleep of zero seconds`. */
  readonly phrase?: string;
}

export const FIELD_RULES = defineTable<Rule>('field-rules');
export const VALUE_RULES = defineTable<ValueRule>('value-rules');
