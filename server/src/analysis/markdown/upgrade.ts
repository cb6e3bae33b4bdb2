import { EFFECT_TITLES, fixabilityOf, headlineOf } from '../upgrade/wording';
import type { Change, Place, ReleaseReport, UpgradeReport } from '../upgrade/report';
import { NOTES_CREDIT } from './history';
import { bullets, entryLine } from './parts';
import { code, paragraphs, plain, pullRequestLinks } from './text';

const MOST_PLACES = 20;
const ENTRY_LENGTH = 240;

/** The report as it reads in a pull request. */
export function upgradeMarkdown(report: UpgradeReport): string {
  const { from, to, already, releases, urgent } = report;
  const entries = [...urgent, ...releases.flatMap(({ related }) => related)];
  const page = paragraphs(
    `# Upgrade from Kubernetes ${from} to ${to}`,
    plain(headlineOf(report)),
    already.length > 0 && paragraphs(`## Already wrong in ${from}`, already.map(changeItem).join('\n')),
    ...releases.map(releaseSection),
    urgent.length > 0 &&
      paragraphs(
        '## Urgent notes that no file can reveal',
        bullets(urgent.map((entry) => entryLine({ ...entry, actionRequired: false }, ENTRY_LENGTH))),
      ),
    entries.some(({ text }) => text !== undefined) && NOTES_CREDIT,
  );
  return `${page}\n`;
}

function releaseSection({ version, changes, related }: ReleaseReport): string {
  const groups = Object.entries(EFFECT_TITLES).map(([effect, title]) => {
    const items = changes.filter((change) => change.effect === effect).map(changeItem);
    return items.length > 0 && paragraphs(`### ${title}`, items.join('\n'));
  });
  const entries = related.map(
    (entry) => `${entryLine(entry, ENTRY_LENGTH)} (about ${entry.about.map(code).join(', ')})`,
  );
  const body = paragraphs(...groups, entries.length > 0 && paragraphs('### Also in the changelog', bullets(entries)));
  return paragraphs(`## ${version}`, body || 'Nothing in these files is affected.');
}

function changeItem({ message, prs, places }: Change): string {
  const lines = places.slice(0, MOST_PLACES).map(placeLine);
  if (places.length > MOST_PLACES) lines.push(`and ${places.length - MOST_PLACES} more`);
  return `${bullets([`${plain(message)} ${pullRequestLinks(prs)}`.trimEnd()])}\n${bullets(lines, '  ')}`;
}

function placeLine(place: Place): string {
  const fixability = fixabilityOf(place);
  const parts = [
    code(`${place.file}:${place.line}`),
    place.object && code(place.object),
    fixability && plain(fixability),
  ];
  return parts.filter(Boolean).join(' · ');
}
