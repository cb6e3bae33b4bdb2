import type { Lifecycle } from './lifecycle';
import { accomplished, saysDeprecated, saysRemoved, type Statement } from './statements';

const ARRIVAL = /\b(?:add(?:s|ed)?|introduc\w+|new)\b/i;
const NO_EFFECT = /\bno-?op\b|\bno effect\b|\bno longer (?:functional|used)/i;

/** Passes on what the sentences of a note that name a subject say happened to it. */
export function hintFrom(lifecycle: Lifecycle, note: Statement, sentences: readonly string[]): void {
  const change = { minor: note.minor, prs: [note.pr], source: 'notes' };
  const says = (test: (sentence: string) => boolean): boolean => sentences.some(test);
  if (says(saysRemoved)) lifecycle.hint('exists', { ...change, present: false });
  else if (says((one) => /\bun-?deprecat/i.test(one))) lifecycle.hint('deprecated', { ...change, present: false });
  else if (says(saysDeprecated)) lifecycle.hint('deprecated', { ...change, present: true });
  else if (says((one) => ARRIVAL.test(accomplished(one)))) lifecycle.hint('exists', { ...change, present: true });
  if (says((one) => NO_EFFECT.test(accomplished(one)))) lifecycle.hint('dead', { ...change, present: true });
}
