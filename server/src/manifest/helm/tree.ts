import type { Span } from '../syntax/node';

export type Expression =
  | { readonly kind: 'constant'; readonly value: string | number | boolean | null }
  /** `.` is the variable that `with` and `range` set. */
  | { readonly kind: 'variable'; readonly name: string }
  | { readonly kind: 'field'; readonly of: Expression; readonly name: string; readonly args: readonly Expression[] }
  /** What a pipe hands on is the last argument. */
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly Expression[] }
  /** In a language that we do not evaluate. The same text is taken to have the same value. */
  | { readonly kind: 'opaque'; readonly text: string };

export interface Pipeline {
  readonly expression: Expression;
  /** The variables that it sets; in a `range`, the index and the element. */
  readonly variables: readonly string[];
  /** With `:=`, not `=`. */
  readonly declares: boolean;
}

export interface Text extends Span {
  readonly kind: 'text';
  readonly text: string;
}

export interface Output extends Span {
  readonly kind: 'output';
  readonly pipeline: Pipeline;
  /** It is the first thing on its line, even if it trims the line break away. */
  readonly beginsLine: boolean;
}

/** An `else if` is a block that is all of another's `otherwise`. */
export interface Block {
  readonly kind: 'if' | 'with' | 'range';
  readonly pipeline: Pipeline;
  readonly body: Part[];
  readonly otherwise: Part[];
}

export type Part = Text | Output | Block;

export interface Template {
  readonly parts: readonly Part[];
  readonly definitions: ReadonlyMap<string, readonly Part[]>;
  /** The first mistake. The parts are the best reading in spite of it. */
  readonly fault?: { readonly span: Span; readonly reason: string };
}
