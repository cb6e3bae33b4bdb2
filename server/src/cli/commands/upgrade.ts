import { upgradeMarkdown } from '../../analysis/markdown/upgrade';
import { UpgradePlanner } from '../../analysis/upgrade/planner';
import { formatMinor, parseVersion } from '../../history/version';
import { clusterOf, versionOf, type ClusterFlags } from '../cluster';
import { WITHOUT_NOTES } from '../formats/entries';
import { upgradeText } from '../formats/upgrade';
import type { Installation } from '../installation';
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
  for (const { file, finding, start } of survey.findings) planner.addFailure(file, finding, start);
  const report = planner.report(changelog);
  if (flags.format === 'json') print(jsonText(report));
  else if (flags.format === 'markdown') print(upgradeMarkdown(report).trimEnd());
  else print(upgradeText(report, paintFor(process.stdout.isTTY)));
  if (flags.format === 'text' && report.urgent.length > 0 && !changelog.hasNotes) tell(WITHOUT_NOTES);
  const changes = [...report.already, ...report.releases.flatMap((release) => release.changes)];
  return changes.some(({ subject }) => subject === 'file') ? STATUS.trouble : STATUS.ok;
}
