import type { Label } from '../../history/facts/label';
import type { ValueRule } from '../../history/facts/rule';
import type { FieldReference, Located } from '../reference';
import type { KubeObject } from '../site';

/** A value with a history of its own. Its site is the field's, or a list item's. */
export interface ValueReference extends Located {
  readonly kind: 'value';
  readonly rule: ValueRule;
  /** As written; for a list that is too long, the field's key. */
  readonly text: string;
  readonly holder: FieldReference;
}

/** In the first three the key is a mapping's key, and in the others it is a scalar value. */
export type LabelUse =
  | 'metadata'
  | 'nodeSelector'
  | 'selector'
  | 'nodeAffinity'
  | 'selectorExpression'
  | 'topologyKey'
  | 'allowedTopology'
  | 'toleration'
  | 'taint';

/** A well-known key in a place where it acts. The span is the key's scalar, quotes included. */
export interface LabelReference extends Located {
  readonly kind: 'label';
  readonly label: Label;
  /** As written, with its suffix. */
  readonly key: string;
  readonly use: LabelUse;
  /** The field that holds it. */
  readonly holder: FieldReference;
  readonly object: KubeObject;
}
