import { linkEntries } from '../../../server/src/changelog/link/link-entries';
import { ranked } from '../../../server/src/changelog/rank';
import { ENTRIES } from '../../../server/src/history/facts/entry';
import { LINKS } from '../../../server/src/history/facts/link';
import { readNotes } from '../entries';
import type { Step } from '../step';

export const linksStep: Step = ({ inputs, newest, base, facts, write }) => {
  const entries = facts.table(ENTRIES);
  const worded = readNotes(inputs, newest).flatMap(({ name, text, listedWith }) => {
    const entry = entries.get(name);
    // An entry of an earlier release keeps its links, which came from wording that may no longer be at hand.
    const settled = base && base.facts.table(ENTRIES).get(name)?.version === entry?.version;
    return entry && !settled ? [{ ...entry, text, listedWith }] : [];
  });
  const fresh = new Set(worded.map((entry) => Number(entry.name)));
  const isOwn = (pr: number): boolean => !fresh.has(pr) && !entries.get(String(entries.get(String(pr))?.original));
  const links = new Map(
    base?.facts
      .table(LINKS)
      .all()
      .map(({ name, prs }) => [name, prs.filter(isOwn)]),
  );
  for (const { name, prs } of linkEntries(facts, worded)) links.set(name, [...(links.get(name) ?? []), ...prs]);
  const records = [...links].map(([name, prs]) => ({
    name,
    prs: ranked(prs.flatMap((pr) => entries.get(String(pr)) ?? [])).map((entry) => Number(entry.name)),
  }));
  write(
    LINKS,
    records.filter(({ prs }) => prs.length > 0),
  );
};
