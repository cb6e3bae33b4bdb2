import type { Subject } from '../../history/subject';
import type { Minor } from '../../history/version';

/** A run of letters, digits and the punctuation that names have: `spec.ports[0].name`, `--v`, `batch/v1`. */
export interface Token {
  /** Without list indexes. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly sentence: number;
  /** It stands in backticks or quotes. */
  readonly quoted: boolean;
}

/** A note, cut up for the finders. */
export interface Passage {
  readonly text: string;
  readonly minor: Minor;
  readonly tokens: readonly Token[];
  readonly sentences: readonly string[];
}

const TOKEN = /(?:--)?[A-Za-z0-9](?:[\w./-]|\[[\w*]{0,3}\])*/g;
const SENTENCE_END = /(?<=[.!?](?<!e\.g\.|i\.e\.) )|(?<=\n)/;

export function passageOf(written: string, minor: Minor): Passage {
  // An address names a page and a pasted manifest is an example, whatever words are in them.
  const text = written
    .replace(/https?:\/\/\S+/g, ' ')
    .replace(/`[^`]*`/g, (code) => (code.split(/\w: /).length > 3 ? ' ' : code));
  const sentences = text.split(SENTENCE_END);
  let offset = 0;
  const tokens = sentences.flatMap((each, sentence) => {
    const base = offset;
    offset += each.length;
    return [...each.matchAll(TOKEN)].map(({ 0: match, index }): Token => {
      const start = base + index;
      const end = start + match.replace(/[./-]{1,9}$/, '').length;
      const quoted = /[`"']\.?$/.test(text.slice(Math.max(start - 2, 0), start)) && /[`"':=]/.test(text[end] ?? '');
      return { text: text.slice(start, end).replace(/\[.*?\]/g, ''), start, end, sentence, quoted };
    });
  });
  return { text, minor, tokens, sentences };
}

/** The next few words of its sentence, without quotes. */
export function after({ text }: Passage, { end }: Token): string {
  return text.slice(end, end + 50).replace(/[`"]|'(?!s\b)/g, '');
}

/** The last few words before it, without quotes. */
export function before({ text }: Passage, { start }: Token): string {
  return text.slice(Math.max(start - 50, 0), start).replace(/[`"]|'(?!s\b)|(?<=[ `"])\.$/g, '');
}

export function sentenceOf({ sentences }: Passage, token: Token): string {
  return sentences[token.sentence] ?? '';
}

/** Made of several words, as `hostUsers` and `podIP` are, so that it is no English word. */
export function isCompound(name: string): boolean {
  return /[a-z0-9][A-Z]|[A-Z]{2}[a-z][a-z0-9]/.test(name);
}

/** A note cannot be about what came later or was long gone: it then means something else of that name. */
export function existsAt({ events }: Subject, minor: Minor, early = 0): boolean {
  const first = events[0];
  const last = events.at(-1);
  const arrived =
    !first || !['added', 'alpha', 'beta'].includes(first.type) || (first.earliest ?? first.minor) <= minor + early;
  return arrived && !(last?.type === 'removed' && last.minor < minor - 1);
}
