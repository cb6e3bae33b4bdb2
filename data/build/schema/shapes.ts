import type { Field } from '../../../server/src/history/facts/field';
import type { Minor } from '../../../server/src/history/version';

/** What one release's comment says about a field or a constant. */
export interface Remarks {
  readonly gates: readonly { readonly gate: string; readonly by: 'tag' | 'comment' }[];
  readonly deprecated: boolean;
}

/** Names a declaration in the source, so that the pull request which changed it can be looked up. */
export type Origin = string;

export interface ValueShape {
  readonly remarks: Remarks;
  readonly origin: Origin;
}

/** A field as one release declares it. */
export interface FieldShape extends Pick<Field, 'type' | 'shape' | 'scalar' | 'pointer'> {
  /** Its type is declared in a source that was not given. */
  readonly unresolved?: boolean;
  readonly remarks: Remarks;
  readonly values: ReadonlyMap<string, ValueShape>;
  /** Its own declaration, then those of the structs through which it is inlined. */
  readonly origins: readonly Origin[];
  /** The declaration of its type, which is new when the type is swapped. */
  readonly typing: Origin;
}

export interface TypeShape {
  readonly fields: ReadonlyMap<string, FieldShape>;
  /** Some of its fields are declared in a source that was not given. */
  readonly partial: boolean;
}

/** The types of one release, from one source. */
export interface Snapshot {
  readonly minor: Minor;
  readonly source: string;
  /** Set when the source can lag: what it shows as new may date from as early as this. */
  readonly earliest?: Minor;
  typeNamed(id: string): TypeShape | undefined;
  /** The pull requests of this release that made a declaration appear or disappear. */
  prsThat(change: 'added' | 'removed', origin: Origin): readonly number[];
}

/** Where an API enters a snapshot. */
export interface Root {
  readonly api: string;
  readonly type: string;
  /** The kind is older than its first appearance in this source, and so are its fields. */
  readonly predates: boolean;
}

/** The origin that appears when the comment of a declaration first calls it deprecated. */
export function deprecationOf(origin: Origin): Origin {
  return `${origin} deprecated`;
}
