// Draws a seeded random sample of subject-to-entry links for judging, as tab-separated lines.
//   tsx scripts/sample-links.ts SEED [SIZE] [--text]    --text adds each note's wording from the notes pack
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { LINKS } from '../server/src/history/facts/link';
import { openDataset } from '../server/src/host/facts';
import { openChangelog } from '../server/src/host/notes/open';

const [seed, size = '200'] = process.argv.slice(2).filter((argument) => argument !== '--text');
if (!seed || !Number(size)) throw new Error('Usage: tsx scripts/sample-links.ts SEED [SIZE] [--text]');

const root = join(__dirname, '..');
const dataset = openDataset(root);
const changelog = process.argv.includes('--text') ? openChangelog(dataset, root, console.error) : undefined;

// Each link's lot depends on itself alone, so the sample changes little when the table does.
const sample = dataset
  .table(LINKS)
  .all()
  .flatMap(({ name, prs }) => prs.map((pr) => ({ name, pr })))
  .map((link) => ({ ...link, lot: createHash('sha256').update(`${seed} ${link.name} ${link.pr}`).digest('hex') }))
  .sort((a, b) => (a.lot < b.lot ? -1 : 1))
  .slice(0, Number(size));

for (const { name, pr } of sample) {
  const text = changelog ? [changelog.entry(pr)?.text?.replaceAll('\n', ' ')] : [];
  console.log([name, pr, ...text].join('\t'));
}
