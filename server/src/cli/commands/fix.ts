import { relative } from 'node:path';
import { Analysis } from '../../analysis/analysis';
import type { Finding } from '../../analysis/finding';
import { fixAll } from '../../analysis/fixes/fix-all';
import { encode } from '../../host/files/encoding';
import { reasonOf } from '../../host/files/failure';
import { failureFinding } from '../../host/files/finding';
import { withSlashes } from '../../host/files/paths';
import { readManifest } from '../../host/files/read';
import { writeAtomically } from '../../host/files/write';
import { clusterOf, type ClusterFlags } from '../cluster';
import { paintDiff, unifiedDiff } from '../formats/diff';
import { findingText } from '../formats/text';
import { STDIN } from '../inputs';
import type { Installation } from '../installation';
import { STATUS, UsageError } from '../status';
import { Survey, type Visit } from '../survey';
import { count, paintFor, safe } from '../terminal';

export interface FixFlags extends ClusterFlags {
  readonly diff?: boolean;
}

export async function fix(paths: readonly string[], flags: FixFlags, { dataset }: Installation): Promise<number> {
  if (paths.includes(STDIN))
    throw new UsageError('fix edits files, so it cannot read standard input. Name a file or a folder.');
  const survey = new Survey(dataset, clusterOf(flags, dataset));
  const changed: { file: string; titles: string[] }[] = [];
  const diffs: Buffer[] = [];
  await survey.run(paths, (visit) => {
    const { input, source, setup } = visit;
    const { text, applied, decisions } = fixAll(source, setup.options, setup.select);
    if (text !== source.text) {
      const problem = flags.diff ? void diffs.push(diffOf(visit, text)) : save(visit, text);
      if (problem) return survey.record(visit, [failureFinding(input.file, problem)], '');
      changed.push({ file: input.file, titles: applied.map(({ title }) => title) });
    }
    const fixed = { ...source, text };
    const reasons = new Map(decisions.map(({ finding, reason }) => [finding.start, reason]));
    const left = setup.select(new Analysis(fixed, setup.options).findings, fixed).flatMap((finding): Finding[] => {
      const reason = reasons.get(finding.start);
      if (reason) return [{ ...finding, message: `${finding.message} Left to you: ${reason}` }];
      return finding.severity === 'error' ? [finding] : [];
    });
    survey.record(visit, left, text);
  });

  // With --diff, standard output holds the patch alone.
  const report = flags.diff ? process.stderr : process.stdout;
  if (flags.diff) process.stdout.write(Buffer.concat(diffs));
  const paint = paintFor(report.isTTY);
  const edits = changed.flatMap(({ file, titles }) => titles.map((title) => `${paint('bold', file)}: ${safe(title)}`));
  const made = `${flags.diff ? 'Would make' : 'Made'} ${count(edits.length, 'edit')} in ${count(changed.length, 'file')}`;
  const left = survey.findings.length > 0 ? ` ${count(survey.findings.length, 'finding')} left to you.` : '';
  const blocks = [
    flags.diff ? '' : edits.join('\n'),
    ...survey.findings.map((located) => findingText(located, paint)),
    `${changed.length > 0 ? made : 'Nothing to edit'}, for Kubernetes ${[...survey.targets].sort().join(' and ')}.${left}`,
  ];
  report.write(`${blocks.filter(Boolean).join('\n\n')}\n`);
  return survey.isIncomplete ? STATUS.trouble : STATUS.ok;
}

/** Says what went wrong, if anything did. */
function save({ input, source, encoding }: Visit, text: string): string | undefined {
  const now = readManifest(input.path);
  // The same file can be named twice, through a link.
  if (now.kind === 'text' && now.text === text) return undefined;
  if (now.kind !== 'text' || now.text !== source.text)
    return 'This file changed while it was being fixed, so it was left alone.';
  try {
    writeAtomically(input.path, encode({ text, encoding }));
    return undefined;
  } catch (error) {
    return `This file was not fixed, because it cannot be written: ${reasonOf(error)}.`;
  }
}

/** A terminal gets text that is safe to show; a pipe gets the file's own bytes, so that the patch applies. */
function diffOf({ input, source, encoding }: Visit, text: string): Buffer {
  const lines = unifiedDiff(withSlashes(relative('.', input.path)), source.text, text);
  if (process.stdout.isTTY) return Buffer.from(`${paintDiff(lines, paintFor(true)).join('\n')}\n`);
  const body = Buffer.from(`${lines.slice(2).join('\n')}\n`, encoding === 'latin1' ? encoding : 'utf8');
  return Buffer.concat([Buffer.from(`${lines.slice(0, 2).join('\n')}\n`), body]);
}
