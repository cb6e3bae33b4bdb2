import { resolve } from 'node:path';
import { explainName } from '../../analysis/explain';
import { Workspace } from '../../host/workspace';
import { clusterOf, type ClusterFlags } from '../cluster';
import { WITHOUT_NOTES } from '../formats/entries';
import { explanationJson, explanationText } from '../formats/explanation';
import { findingText } from '../formats/text';
import { STDIN } from '../inputs';
import type { Installation } from '../installation';
import { STATUS } from '../status';
import { mistakesOf, noticeOf } from '../survey';
import { jsonText, paintFor, print, tell } from '../terminal';

export interface ExplainFlags extends ClusterFlags {
  readonly format: 'text' | 'json';
}

export function explain(words: readonly string[], flags: ExplainFlags, installation: Installation): number {
  const { dataset } = installation;
  const setup = new Workspace(dataset).setupFor(resolve(STDIN), { overrides: clusterOf(flags, dataset) });
  const mistakes = setup.project ? mistakesOf(setup.project) : [];
  for (const mistake of mistakes) console.error(findingText(mistake, paintFor(process.stderr.isTTY)));
  const notice = noticeOf(setup);
  if (notice) tell(notice);

  const changelog = installation.openChangelog();
  const answers = namesIn(words).map((name) => ({ name, explanation: explainName(name, setup.options, changelog) }));
  const known = answers.flatMap(({ explanation }) => explanation ?? []);
  if (flags.format === 'json')
    print(jsonText(answers.map(({ name, explanation }) => explanationJson(name, explanation))));
  else {
    print(known.map((explanation) => explanationText(explanation, paintFor(process.stdout.isTTY))).join('\n\n\n'));
    if (known.some(({ related }) => related.length > 0) && !changelog.hasNotes) tell(WITHOUT_NOTES);
  }
  for (const { name } of answers.filter(({ explanation }) => !explanation)) {
    tell(
      `"${name}" is not a known API, field, gate, label, flag or metric. \`kube-changelog search\` looks for words.`,
    );
  }
  return known.length < answers.length || mistakes.length > 0 ? STATUS.trouble : STATUS.ok;
}

/** `kubelet --flag` is one name, whether or not it was quoted. */
function namesIn(words: readonly string[]): string[] {
  const names: string[] = [];
  let component: string | undefined;
  for (const word of words) {
    if (component === undefined || !word.startsWith('--')) {
      component = /^kube(?:let|adm|-[a-z-]+)$|-controller-manager$/.test(word) ? word : undefined;
      names.push(word);
    } else {
      if (names.at(-1) === component) names.pop();
      names.push(`${component} ${word}`);
    }
  }
  return names;
}
