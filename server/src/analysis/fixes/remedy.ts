import type { Span } from '../../manifest/syntax/node';

export interface Edit extends Span {
  readonly text: string;
}

/** Edits that do not overlap, and together mend one finding. */
export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
}

/** A finding that only a person can mend: what is left to decide, and why. */
export interface Decision {
  readonly reason: string;
}

export type Remedy = Fix | Decision;
