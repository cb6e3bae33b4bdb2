import type { Names } from './names';
import type { Passage, Token } from './passage';

export interface KindMention {
  /** In lower case. */
  readonly kind: string;
  /** Spans all its words. */
  readonly token: Token;
  /** Only a program is named, such as the kubelet, and this is its configuration file. */
  readonly implied?: boolean;
}

const MOST_WORDS = 3;

/** Where a note may name a kind, in any spelling: `PVC`, `persistent volume claims`. Alone, that links nothing. */
export function kindMentions(names: Names, passage: Passage): KindMention[] {
  const { tokens } = passage;
  const mentions: KindMention[] = [];
  for (let index = 0; index < tokens.length; index++) {
    for (let count = MOST_WORDS; count > 0; count--) {
      const token = joined(passage, tokens.slice(index, index + count));
      // `batch.Job` and `batch/v1/Job` end in a kind, and `Job.spec` begins with one.
      const parts = token?.text.toLowerCase().replaceAll(' ', '').split(/[./]/) ?? [];
      const spelling = parts.find(
        (part, at) => names.kindBySpelling.has(part) && (at === parts.length - 1 || /^[A-Z]/.test(token?.text ?? '')),
      );
      const kind = names.kindBySpelling.get(spelling ?? '');
      if (!token || !kind || (count > 1 && parts.length > 1)) continue;
      mentions.push({ kind, token });
      index += count - 1;
      break;
    }
  }
  return [...mentions, ...impliedByPrograms(names, tokens)];
}

function joined({ text }: Passage, tokens: readonly Token[]): Token | undefined {
  const [first] = tokens;
  const last = tokens.at(-1);
  if (!first || !last || first === last) return first;
  const written = text.slice(first.start, last.end);
  return /^[A-Za-z ]+$/.test(written) ? { ...first, text: written, end: last.end } : undefined;
}

function impliedByPrograms(names: Names, tokens: readonly Token[]): KindMention[] {
  return [...names.apisByKind].flatMap(([kind, [api]]) => {
    const token = api?.component && tokens.find(({ text }) => text.toLowerCase() === api.component);
    return token ? [{ kind, token, implied: true }] : [];
  });
}
