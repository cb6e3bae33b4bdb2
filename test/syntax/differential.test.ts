import assert from 'node:assert/strict';
import fc from 'fast-check';
import { stringify } from 'yaml';
import type { Content } from '../../server/src/manifest/source';
import { parseGeneral } from '../../server/src/manifest/syntax/general';
import { parseOrdinary } from '../../server/src/manifest/syntax/parse';
import { outlineOf } from './tree';

const word = fc.constantFrom(
  'a',
  'key',
  'x y',
  '-',
  ': ',
  ' #',
  '"',
  "'",
  '\\',
  '\n',
  '\n\n',
  ',',
  '[',
  '}',
  'é😀',
  '1.30',
);
const text = fc.array(word, { maxLength: 8 }).map((words) => words.join('').replace(/^\s+|(?<=\n) +| +(?=\n)/g, ''));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    text,
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(
      text.filter((key) => /^.+$/.test(key)),
      tie('value'),
      { maxKeys: 4, noNullPrototype: true },
    ),
  ),
}));
// The same object twice is written as an anchor and an alias.
const document = fc.tuple(value, value).map(([first, second]) => ({ first, second, again: first }));
const style = fc.record({
  indent: fc.integer({ min: 2, max: 5 }),
  indentSeq: fc.boolean(),
  lineWidth: fc.constantFrom(0, 24, 80),
  collectionStyle: fc.constantFrom('block', 'flow'),
  defaultKeyType: fc.constant('PLAIN'),
  defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_LITERAL', 'BLOCK_FOLDED'),
});

function assertSameTrees(written: string) {
  const outline = ({ documents, problems }: Content) => [
    problems,
    documents.map(({ root }) => outlineOf(root, written)),
  ];
  const general = parseGeneral(written);
  // Now and then the package writes what it cannot read.
  fc.pre(general.problems.length === 0);
  const ordinary = parseOrdinary(written);
  assert.ok(ordinary, 'it was left to the general parser');
  assert.deepEqual(outline(ordinary), outline(general));
}

describe('the one-pass parser and the yaml package', () => {
  it('give the same trees for YAML in any style', () => {
    const property = fc.property(document, style, fc.constantFrom('\n', '\r\n'), (data, options, lineEnd) =>
      assertSameTrees(stringify(data, options).replaceAll('\n', lineEnd)),
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('give the same trees for JSON', () => {
    const property = fc.property(
      fc.dictionary(fc.string(), fc.jsonValue()),
      fc.constantFrom(0, 2, '\t'),
      (data, indent) => assertSameTrees(JSON.stringify(data, null, indent)),
    );
    fc.assert(property, { seed: 2, numRuns: 200 });
  });
});
