import assert from 'node:assert/strict';
import { readEmbedded, spanWithin } from '../../server/src/manifest/embedded';
import { splitSections } from '../../server/src/manifest/sections';
import { child, type Scalar, type Span } from '../../server/src/manifest/syntax/node';
import { dataset } from '../support/check';
import { documentsOf } from './tree';

function scalarIn(text: string) {
  const [section] = splitSections({ path: 'a.yaml', text }, { dataset, target: { minor: 30 } });
  return child(section!.read().documents[0]!.root, 'a') as Scalar;
}

function spanOfName(scalar: Scalar, text: string): Span {
  const from = scalar.value.lastIndexOf('Name');
  return spanWithin(scalar, text, from, from + 'Name'.length);
}

function withCursor(fixture: string) {
  const start = fixture.indexOf('$0');
  return { text: fixture.replace('$0', ''), span: { start, end: start + 'Name'.length } };
}

describe('a part of a scalar', () => {
  for (const fixture of [
    'a: x $0Name y',
    'a: Name\n   x\n\n   $0Name',
    "a: 'it''s ''$0Name'",
    'a: "\\"\\u00e9\\U0001F600\\t\\n 😀 \\\n    \\ $0Name"',
    'a: | # Name\r\n    x\r\n\r\n      $0Name\r\n',
    'a: >-\n  x\n  y\n\n  $0Name\n',
    'a: >\n  ${A:-b c}\n  {{ x }} $0Name\n',
    'a: "x {{ if .Values.a }}y{{ else }}z{{ end }} {{ .Values.b }} $0Name"',
  ]) {
    it(`is found in ${JSON.stringify(fixture)}`, () => {
      const { text, span } = withCursor(fixture);
      assert.deepEqual(spanOfName(scalarIn(text), text), span);
    });
  }
});

describe('a file inside a string', () => {
  for (const fixture of [
    'a: |\n  x: 1\n  b: "\\t$0Name"\n',
    'a: "{\\"b\\": \\"\\\\n$0Name\\"}"',
    'a: |\n  {{- if .Values.x }}\n  x: 1\n  {{- end }}\n  b: >\n    y\n    $0Name\n',
  ]) {
    it(`has the outer text's offsets in ${JSON.stringify(fixture)}`, () => {
      const { text, span } = withCursor(fixture);
      const inner = child(readEmbedded(scalarIn(text), text).documents[0]!.root, 'b') as Scalar;
      assert.deepEqual(spanOfName(inner, text), span);
    });
  }

  it('may hold several documents, and lines that a placeholder fills', () => {
    const text = 'a: |\n  b: 1\n  ${MORE}\n  c: 2\n  ---\n  d: ${D}\n';
    const content = readEmbedded(scalarIn(text), text);
    assert.deepEqual(documentsOf(content), [{ b: '1', c: '2' }, { d: '?' }]);
    assert.deepEqual(content.problems, []);
  });
});
