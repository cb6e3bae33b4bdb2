import { hintFrom } from '../releases/hints';
import type { Lifecycles } from '../releases/lifecycle';
import { saysDeprecated, saysRemoved, type Statement } from '../releases/statements';

const NAME = /\b[a-z][a-z\d]*(?:_[a-z\d]+)+\b/g;
const ARROW = /\b([a-z]\w+) -{1,2}> ([a-z]\w+)/g;
/** A name without its component could as well be a metric of the user's own. */
const COMPONENT_PREFIX = /^(?:apiserver|etcd|kubelet|kubeproxy|rest_client|scheduler)_/;
const SUCCESSOR =
  /(?:-{1,2}>|\b(?:in favou?r of|renamed to|replaced (?:by|with)|use|migrate to)) \w+|\bplease convert to\b.*/gi;

/** Reads lists of `old -> new` in notes that say that the old names are gone. Returns each one's replacement. */
export function readRenameLists(metrics: Lifecycles, notes: readonly Statement[]): Map<string, string> {
  const replacements = new Map<string, string>();
  for (const { pr, minor, text } of notes) {
    const opening = text.slice(0, Math.max(0, text.indexOf(':', text.search(/\bmetrics\b/))));
    if (!/\bmetrics\b/.test(opening) || !(saysRemoved(opening) || /\brenamed\b/.test(opening))) continue;
    for (const [, old = '', replacement = ''] of text.matchAll(ARROW)) {
      if (!COMPONENT_PREFIX.test(old) || old === replacement) continue;
      metrics.about(old).claim('exists', { minor, present: false, prs: [pr], source: 'notes' });
      metrics.about(replacement);
      replacements.set(old, replacement);
    }
  }
  return replacements;
}

/** Dates and links what is known. For the metrics of rename lists, which no page covers, it also finds the steps before. */
export function readMetricNotes(metrics: Lifecycles, notes: readonly Statement[], renamed: ReadonlySet<string>): void {
  const known = [...metrics.keys()];
  const deprecated = new Set<string>();
  for (const note of notes.filter(({ text }) => /\bmetrics?\b/i.test(text)).sort((a, b) => a.minor - b.minor)) {
    const change = { minor: note.minor, present: true, prs: [note.pr], source: 'notes' };
    for (const sentence of note.sentences) {
      for (const word of new Set(sentence.replace(SUCCESSOR, '').match(NAME))) {
        const name = fullName(word, known);
        if (!name) continue;
        const lifecycle = metrics.about(name);
        if (/\bha(?:s|ve) been turned off\b/.test(sentence)) lifecycle.claim('dead', change);
        else if (!renamed.has(name) || saysRemoved(sentence) || !saysDeprecated(sentence))
          hintFrom(lifecycle, note, [sentence]);
        else if (!deprecated.has(name)) {
          deprecated.add(name);
          lifecycle.claim('deprecated', change);
        }
      }
    }
  }
}

/** Notes often leave out a metric's subsystem. */
function fullName(word: string, known: readonly string[]): string | undefined {
  if (known.includes(word)) return word;
  const longer = known.filter((name) => name.endsWith(`_${word}`));
  return longer.length === 1 ? longer[0] : undefined;
}
