import { upgradeMarkdown } from '../../analysis/markdown/upgrade';
import { UpgradePlanner } from '../../analysis/upgrade/planner';
import type { Change } from '../../analysis/upgrade/report';
import { formatMinor, parseVersion } from '../../history/version';
import { clusterOf, versionOf, type ClusterFlags } from '../cluster';
import { WITHOUT_NOTES } from '../formats/entries';
import { upgradeText } from '../formats/upgrade';
import type { Installation } from '../installation';
import type { Located } from '../located';
import { STATUS, UsageError } from '../status';
import { Survey } from '../survey';
import { jsonText, paintFor, print, tell } from '../terminal';

export interface UpgradeFlags extends ClusterFlags {
  readonly from: string;
  readonly to: string;
  readonly format: 'text' | 'markdown' | 'json';
}

export async function upgrade(
  paths: readonly string[],
  flags: UpgradeFlags,
  installation: Installation,
): Promise<number> {
  const { dataset } = installation;
  const from = versionOf('--from', flags.from, dataset);
  const to = versionOf('--to', flags.to, dataset);
  if (to.minor <= from.minor) {
    throw new UsageError(
      (parseVersion(flags.to)?.minor ?? 0) > to.minor
        ? `This dataset ends at ${formatMinor(to.minor)}, so it knows nothing of this upgrade.`
        : `--to must be a later minor release than --from, ${formatMinor(from.minor)}.`,
    );
  }
  const planner = new UpgradePlanner(dataset, from, to);
  const survey = new Survey(dataset, { ...clusterOf(flags, dataset), version: from });
  await survey.run(paths, ({ input, source, setup }) => {
    planner.add({ ...source, path: input.file }, setup.options, setup.select);
  });
  const changelog = installation.openChangelog();
  const planned = planner.report(changelog);
  const report = { ...planned, already: [...survey.findings.map(changeOf), ...planned.already] };
  if (flags.format === 'json') print(jsonText(report));
  else if (flags.format === 'markdown') print(upgradeMarkdown(report).trimEnd());
  else print(upgradeText(report, paintFor(process.stdout.isTTY)));
  if (flags.format === 'text' && report.urgent.length > 0 && !changelog.hasNotes) tell(WITHOUT_NOTES);
  const changes = [...report.already, ...report.releases.flatMap((release) => release.changes)];
  return changes.some(({ subject }) => subject === 'file') ? STATUS.trouble : STATUS.ok;
}

/** A file that the planner never saw must still stand in its report. */
function changeOf({ file, start, finding: { subject, name, state, severity, message, prs, path } }: Located): Change {
  return { effect: 'breaks', subject, name, state, severity, message, prs, places: [{ file, ...start, path }] };
}
