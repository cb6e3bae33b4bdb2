import fc from 'fast-check';
import assert from 'node:assert/strict';
import { parseFile } from '../../server/src/changelog/parse/file';
import { assertSound, soup } from './arbitrary-notes';
import { credit, notesOf, PULL } from './fixtures';

const A = credit(10001);
const B = credit(10002, 'bo');
const ANN = '[@ann](https://github.com/ann)';

function check(markdown: string, expected: Record<string, string>, file = 'release-notes-1.30.md'): void {
  assert.deepEqual(Object.fromEntries(notesOf({ [file]: markdown }).map((note) => [note.name, note.text])), expected);
}

describe('the extent of an entry', () => {
  for (const marker of ['- ', '* ', '*   ', ' - ', '\t* ', '+ ', '1. ', '* -  ']) {
    it(`begins at ${JSON.stringify(marker)}`, () =>
      check(`- One ${A}\n${marker}Two ${B}`, { 10001: 'One', 10002: 'Two' }));
  }
  const wholes: Record<string, [string, string]> = {
    'a continuation line': [`- One\n  two ${A}`, 'One two'],
    'a continuation without indent': [`- One\r\ntwo\r\n${A}`, 'One two'],
    paragraphs: [`- One.\n  \n  Two.\n\n  Three. ${A}`, 'One.\nTwo.\nThree.'],
    'children, the last with the credit': [`- One:\n  - two\n  - three ${A}`, 'One:\n- two\n- three'],
    'children one space in': [`- One:\n - two\n - three ${A}`, 'One:\n- two\n- three'],
    'children under the credit': [`* One ${A}\n    * two\n    * three`, 'One\n- two\n- three'],
    'a credit that is a bullet': [`  * One\n\n  *  ${A}`, 'One'],
    'a credit after a comment': [`- One\n  <!--\n  template\n  --> ${A}`, 'One'],
    'a fence with a heading in it': [`- One ${A}\n  \`\`\`\n  # a\n  \`\`\``, 'One\n`# a`'],
  };
  for (const [name, [markdown, text]] of Object.entries(wholes))
    it(`takes in ${name}`, () => check(markdown, { 10001: text }));

  it('does not take in a neighbour without a credit', () => check(`- Prose\n- One ${A}\n - Prose`, { 10001: 'One' }));
  it('ends a fence that is never closed at its credit', () =>
    check(`- One\n  \`\`\`\n  x ${A}\n- Two ${B}`, { 10001: 'One\n`x`', 10002: 'Two' }));
  it('keeps a short parent as the label of several entries', () =>
    check(`- kubelet:\n  - One ${A}\n  - Two ${B}`, { 10001: 'kubelet: One', 10002: 'kubelet: Two' }));
});

describe('credits', () => {
  const forms = [
    `${A} [SIG Node]`,
    `${A} Courtesy of SIG Node`,
    `([#10001](${PULL}/10001),[ @ann](https://github.com/ann))`,
    `([#10001](${PULL}/10001))`,
    '(#10001, @ann)',
    `([kubernetes/kubernetes#10001](${PULL}/10001), ${ANN})`,
    'kubernetes/kubernetes#10001',
    `([kubernetes/kubernetes10001](${PULL}/10001), [ann](https://github.com/ann))`,
    `([#100001](${PULL}/10001), ${ANN})`,
    `([#1001](${PULL}/10001), ${ANN})`,
    `([#10001](${PULL}/101), ${ANN})`,
    `([#10001]([${PULL}/10001](${PULL}/10001)), ${ANN})`,
  ];
  for (const form of forms) it(`reads ${form.replaceAll(PULL, '…')}`, () => check(`- One ${form}`, { 10001: 'One' }));

  it('gives each of several pull requests its author', () => {
    const notes = notesOf({ 'CHANGELOG-1.30.md': `- One ${A}  ${B}` });
    assert.deepEqual(
      notes.map(({ author, text, listedWith }) => [author, text, listedWith]),
      [
        ['ann', 'One', undefined],
        ['bo', 'One', 10001],
      ],
    );
  });
  it('takes no cited number for an entry', () =>
    check(`- Undoes [#20002](${PULL}/20002) and (#20003), see ${PULL}/20004 now ${A}`, {
      10001: `Undoes #20002 and (#20003), see ${PULL}/20004 now`,
    }));
  it('takes no issue and no other repository for one', () =>
    check(
      `- One ([#20002](https://github.com/kubernetes/kubernetes/issues/20002))\n- Two ([#20003](https://github.com/kubernetes/kops/pull/20003), ${ANN})\n- Three kubernetes/website#20004`,
      {},
    ));
  it("takes a client's bare number only with SIGs", () =>
    check(
      '# v26.1.0\n\nKubernetes API Version: v1.26.1\n\n- Own (#20002, @bo)\n- One (#10001, @ann) [SIG Node]',
      { 10001: 'One' },
      'client.md',
    ));
});

describe('the wording', () => {
  const texts = {
    "'It''s `a`.'": "It's `a`.",
    "'cj' is short": "'cj' is short",
    'See &#35;1 &amp; [this](https://example.com) **now**': 'See #1 & this now',
    'Set <name> in a_b_c and `*x*` ![logo](https://example.com/a.png)': 'Set <name> in a_b_c and `*x*` logo',
    'a\u001b[31m\u202eb&#x202e;&#27;c': 'a[31mb\ufffdc',
    NONE: '',
  };
  for (const [markdown, text] of Object.entries(texts)) {
    it(`makes ${JSON.stringify(text)} plain`, () => check(`- ${markdown} ${A}`, { 10001: text }));
  }
});

describe('a changelog', () => {
  const changelog = `---
title: Notes
---
<!-- BEGIN -->
- [v1.30.1](#v1301)
# v1.30.1
## Downloads
file | hash
### CVE-2030-1234: A hole

It leaks.

- kubelet v1.30.0
## Changes by Kind
### Dependency
- Bumped it ${credit(10003)}
## Dependencies
### Added
- example.com/module: v1.0.0
# v1.30.0
## Urgent Upgrade Notes
### (No, really)
- Move now ${A} [SIG API Machinery, Apps and Node]
## Changes by Kind
### Bug or Regression
- No action required, see https://kep.k8s.io/753 ${B}
# v1.30.0-rc.1
### API Change
- Early words ${A}
`;
  const [first, second, third, cve] = notesOf({ 'CHANGELOG-1.30.md': changelog });

  it('makes one entry of a pre-release and the release', () => {
    const { text, kinds, sigs, actionRequired, releases } = first!;
    assert.deepEqual(
      [text, kinds, sigs, actionRequired],
      ['Move now', ['api-change'], ['api-machinery', 'apps', 'node'], true],
    );
    assert.deepEqual(releases, [{ minor: 30, patch: 0 }]);
  });
  it('reads kinds, KEPs and patch releases', () => {
    assert.deepEqual([second!.kinds, second!.keps, second!.actionRequired], [['bug'], [753], false]);
    assert.deepEqual([third!.kinds, third!.release], [['dependency'], { minor: 30, patch: 1 }]);
  });
  it('makes an entry of a vulnerability', () =>
    assert.deepEqual([cve!.name, cve!.text], ['CVE-2030-1234', 'CVE-2030-1234: A hole\nIt leaks.\n- kubelet v1.30.0']));
  it('counts what it skips', () => assert.equal(parseFile('CHANGELOG-1.30.md', changelog).skipped, 3));
});

describe('several files', () => {
  const json = (...records: object[]): string => JSON.stringify(Object.fromEntries(records.entries()));
  const record = { pr_number: 10001, text: 'From JSON', author: 'ann', kinds: ['bug'] };

  it("believes Markdown's release and wording, and adds JSON's labels", () => {
    const [note] = notesOf({ 'release-notes-1.22.0.json': json(record), 'release-notes-1.23.md': `- Edited ${A}` });
    assert.deepEqual([note!.releases, note!.text, note!.kinds], [[{ minor: 23, patch: 0 }], 'Edited', ['bug']]);
  });
  it('keeps the patch releases that list the same number', () => {
    const [note] = notesOf({ 'release-notes-1.18.3.json': json(record), 'release-notes-1.19.0.json': json(record) });
    assert.deepEqual([note!.release.minor, note!.releases.map(({ patch }) => patch)], [19, [3, 0]]);
  });
  it('leaves out what is withheld, unless it was published', () => {
    const withheld = json({ ...record, do_not_publish: true }, { ...record, pr_number: 10002, do_not_publish: true });
    const notes = notesOf({ 'release-notes-1.30.0.json': withheld, 'release-notes-1.30.md': `- One ${A}` });
    assert.deepEqual(
      notes.map(({ name }) => name),
      ['10001'],
    );
  });
  it('skips records of the wrong shape or repository', () => {
    const other = { ...record, pr_url: 'https://github.com/kubernetes/kops/pull/10001' };
    const parsed = parseFile(
      'release-notes-1.30.0.json',
      json([], { pr_number: 1.5, text: '' }, other, { ...record, kinds: 3 }),
    );
    assert.deepEqual([parsed.listings.length, parsed.skipped], [1, 3]);
  });
  it('ties a cherry-pick to its original by its credit or its wording', () => {
    const wording = 'Stopped the sprocket controller from spinning forever.';
    const notes = notesOf({
      'CHANGELOG-1.28.md': `# v1.28.9\n- Other words (#10001, @ann) ${credit(10003)}`,
      'CHANGELOG-1.29.md': `# v1.29.4\n- ${wording} ${B}`,
      'CHANGELOG-1.30.md': `# v1.30.0\n- ${wording} ${A}`,
    });
    assert.deepEqual(
      notes.map(({ original, release }) => [original, release.patch]),
      [
        [undefined, 0],
        [10001, 4],
        [10001, 9],
      ],
    );
    assert.deepEqual(
      notes[0]!.releases.map(({ minor }) => minor),
      [28, 29, 30],
    );
  });
});

describe('the parser, for any input', () => {
  const words = fc.array(fc.constantFrom('alpha', '`b.c`', 'Gamma', '--delta', 'e/f'), { minLength: 1, maxLength: 5 });
  const entry = fc.record({
    marker: fc.constantFrom('- ', '* ', '*   '),
    lines: fc.array(
      words.map((list) => list.join(' ')),
      { minLength: 1, maxLength: 4 },
    ),
    wrap: fc.constantFrom('\n', '\n  ', '\n\n  ', '\n  \n  ', '\n    - '),
    gap: fc.constantFrom('\n', '\n\n', '\n\nProse.\n\n', '\n### Feature\n'),
  });

  it('returns every entry of a well-formed list, whole', () =>
    fc.assert(
      fc.property(fc.array(entry, { maxLength: 8 }), (entries) => {
        const text = entries.map(
          ({ marker, lines, wrap, gap }, at) => `${marker}${lines.join(wrap)} ${credit(10000 + at)}${gap}`,
        );
        assert.deepEqual(
          notesOf({ 'CHANGELOG-1.30.md': text.join('') }).map((note) => note.text.replace(/\n(?:- )?/g, ' ')),
          entries.map(({ lines }) => lines.join(' ')),
        );
      }),
      { seed: 4, numRuns: 200 },
    ));
  it('invents no number and lets no control character through', () =>
    fc.assert(fc.property(soup(60), assertSound), { seed: 4, numRuns: 300 }));
  it('does not depend on the order of the files', () =>
    fc.assert(
      fc.property(soup(40), soup(40), (a, b) =>
        assert.deepEqual(
          notesOf({ 'CHANGELOG-1.29.md': a, 'CHANGELOG-1.30.md': b }),
          notesOf({ 'CHANGELOG-1.30.md': b, 'CHANGELOG-1.29.md': a }),
        ),
      ),
      { seed: 4, numRuns: 100 },
    ));
});
