import type { Span } from '../../manifest/syntax/node';

export interface Edit extends Span {
  readonly text: string;
}

/** Edits that do not overlap, and together mend one finding. */
export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
}

export interface Repair extends Fix {
  /** The text that it was worked out from. Fixes whose scopes overlap must not be applied together. */
  readonly scope: Span;
  /** It guesses at what the author wants, so it is offered and never applied unasked. */
  readonly suggestion?: boolean;
}

/** A finding that only a person can mend: what is left to decide, and why. */
export interface Decision {
  readonly reason: string;
}

export type Remedy = Repair | Decision;

/** Thrown from any depth of a fix to leave the whole finding to a person. */
export class LeftToPerson extends Error {}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const edit of [...edits].sort((a, b) => a.start - b.start)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}
