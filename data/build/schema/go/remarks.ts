import type { Remarks } from '../shapes';

const GATE_TAG = /\+(?:k8s:)?featureGate=([\w, ]+)|\+k8s:ifDisabled\("?(\w+)"?\)=\+k8s:forbidden/g;
/** Two capitals at least, so that the first word of a sentence is not taken for a gate. */
const NAME = String.raw`(?=\w*[a-z])[A-Z][a-z0-9]*[A-Z]\w*`;
const NAMES = String.raw`${NAME}(?:(?:,? and|,? or|,) (?:the )?${NAME})*`;
const GATE_IN_PROSE = new RegExp(
  String.raw`\b(${NAMES})\)? (?:alpha |beta )?(?:[Ff]eature|gate\b)|(?:[Ff]eature[ -]?(?:[Gg]ates?|flags?)?:?|gated by(?: the)?) \(?(${NAMES})`,
  'g',
);
const DEPRECATION =
  /(?:^\(?|[.:)] )Deprecated\b|\bDEPRECATED\b|, and now is deprecated|\b(?:[Tt]his|[Tt]he) (?:field|option|setting|value|flag) (?:is|was|has been) (?:now |being )?deprecated/m;

/** Reads a doc comment, given without its slashes. `names` are what the comment may call the declaration. */
export function remarksIn(comment: string, names: readonly string[]): Remarks {
  const lines = comment.split('\n').filter((line) => !line.startsWith('+'));
  const prose = lines.join(' ').replace(/[`'"]/g, '').replace(/\s+/g, ' ');
  const tagged = namesIn(comment, GATE_TAG);
  const named = namesIn(prose, GATE_IN_PROSE);
  const itself = new RegExp(
    String.raw`(?:^|\. )(?:${names.map((name) => name.replace(/\W/g, '.')).join('|')}) (?:is|was|has been) (?:an? |the )?depreci?ated`,
    'i',
  );
  return {
    gates: [
      ...tagged.map((gate) => ({ gate, by: 'tag' as const })),
      ...named.map((gate) => ({ gate, by: 'comment' as const })),
    ],
    deprecated:
      lines.some((line) => /^deprecated[:.]/i.test(line) && /^D|:/.test(line)) ||
      DEPRECATION.test(prose) ||
      itself.test(prose),
  };
}

function namesIn(text: string, pattern: RegExp): string[] {
  const lists = [...text.matchAll(pattern)].map((match) => match[1] ?? match[2] ?? '');
  return [...new Set(lists.flatMap((list) => list.match(/\b[A-Z]\w+/g) ?? []))];
}
