import assert from 'node:assert/strict';
import { stringify } from 'yaml';
import { analyse } from '../support/check';
import { OBJECTS, TEMPLATE } from './samples';

function findingsIn(text: string) {
  const { findings, source } = analyse(text, '1.30');
  return findings.map(({ subject, state, severity, name, path, message, start, end }) => {
    const marked = source.text.slice(start, end).replace(/^["']|["']$/g, '');
    return { subject, state, severity, name, path, message, marked };
  });
}

const yaml = (options = {}) => OBJECTS.map((object) => stringify(object, options)).join('---\n');
const json = (indent?: number | string) => OBJECTS.map((object) => JSON.stringify(object, null, indent)).join('\n');

const STYLES: Record<string, string> = {
  'block style': yaml(),
  'four spaces': yaml({ indent: 4 }),
  'lists that are not indented': yaml({ indentSeq: false }),
  'single quotes': yaml({ defaultStringType: 'QUOTE_SINGLE' }),
  'double quotes': yaml({ defaultStringType: 'QUOTE_DOUBLE' }),
  'flow style': yaml({ collectionStyle: 'flow' }),
  'an indented document': yaml().replace(/^(?!---|$)/gm, '  '),
  'blanks around colons': yaml().replace(/^( *\w+): /gm, '$1 :  '),
  'a tab after colons': yaml().replace(/^( *\w+): /gm, '$1:\t'),
  'comments and empty documents': `# one\n---\n${yaml().replaceAll('---\n', '...\n--- # two\n\n---\n')}---\n`,
  JSON: json(2),
  'JSON with tabs': json('\t'),
  'JSON on single lines': json(),
};

const SAVINGS: Record<string, (text: string) => string> = {
  'as it is': (text) => text,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'with a byte order mark': (text) => `\uFEFF${text}`,
  'without a last line break': (text) => text.trimEnd(),
  'with trailing blanks': (text) => text.replace(/(?<!\\)\n/g, '  \n'),
};

describe('the same manifest, written another way', () => {
  const expected = findingsIn(yaml());

  it('has findings to compare', () => {
    assert.deepEqual(
      expected.filter(({ severity }) => severity === 'error').map(({ marked }) => marked),
      ['batch/v1beta1', 'resources', 'TTLAfterFinished', 'DynamicKubeletConfig'],
    );
    assert.ok(findingsIn(TEMPLATE).length > 1);
  });

  for (const [saving, save] of Object.entries(SAVINGS)) {
    it(`gives the same findings in every style, saved ${saving}`, () => {
      for (const [style, text] of Object.entries(STYLES)) assert.deepEqual(findingsIn(save(text)), expected, style);
      assert.deepEqual(findingsIn(save(TEMPLATE)), findingsIn(TEMPLATE), 'template');
    });
  }
});
