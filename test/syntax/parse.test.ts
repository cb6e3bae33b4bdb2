import assert from 'node:assert/strict';
import { LIMITS } from '../../server/src/manifest/syntax/limits';
import { child, itemsOf, pairOf } from '../../server/src/manifest/syntax/node';
import { parse } from '../../server/src/manifest/syntax/parse';
import { documentsOf } from './tree';

const rootOf = (text: string) => parse(text).documents[0]!.root;

describe('reading YAML', () => {
  const accepted: [string, string, ...unknown[]][] = [
    ['numbers as they are written', 'a: 1.30\nb: 010', { a: '1.30', b: '010' }],
    ['JSON indented with tabs', '{\n\t"a": [\n\t\t1,\n\t\t{"b":"c\\/\\u00e9"}\n\t]\n}', { a: ['1', { b: 'c/é' }] }],
    ['a stream of JSON objects', '{"a": 1}{"b": 2}\n{"c": 3}', { a: '1' }, { b: '2' }, { c: '3' }],
    ['markers, comments and empty documents', '--- # one\na: 1\n...\n---\n---\nb: 2\n', { a: '1' }, { b: '2' }],
    ['a directive', '%YAML 1.1\n---\na: 1\n', { a: '1' }],
    ['a byte order mark and CRLF', '\uFEFFa: |\r\n  x\r\n  y\r\nb: c\r\n', { a: 'x\ny\n', b: 'c' }],
    ['line ends of CR alone', 'a:\r  b: c\r', { a: { b: 'c' } }],
    ['tags', 'a: !!str 1\nb: !custom\n  c: [!!int 2]', { a: '1', b: { c: ['2'] } }],
    ['folding', 'a: >-\n  x\n  y\n\n  z\nb: one\n  two\nc: "x\\\n  y\n  z"', { a: 'x y\nz', b: 'one two', c: 'xy z' }],
    ['explicit keys', '? a\n: b: c\n? d\n', { a: { b: 'c' }, d: '' }],
    ['an anchor on a key', '&k a: b\nc: *k', { a: 'b', c: 'a' }],
    ['a pair in a flow sequence', '[a: b, c]', [{ a: 'b' }, 'c']],
    // YAML 1.2 forbids the next three, and Kubernetes' reader takes them.
    ['flow lines that are not indented', 'a:\n  b: [\nc,\nd\n]', { a: { b: ['c', 'd'] } }],
    ['quoted lines that are not indented', 'a:\n  b: "c\nd"', { a: { b: 'c d' } }],
    ['a comment right after a quote', 'a: "b"# c', { a: 'b' }],
  ];
  for (const [name, text, ...expected] of accepted) {
    it(`reads ${name}`, () => {
      assert.deepEqual(documentsOf(parse(text)), expected);
      assert.deepEqual(parse(text).problems, []);
    });
  }

  it('takes the last of two equal keys', () => {
    assert.equal(child(rootOf('a: 1\na: 2'), 'a')?.start, 'a: 1\na: '.length);
  });

  it("lets a mapping's own keys win over merged ones, and the first source over the second", () => {
    const text = 'a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc:\n  <<: [*a, *b]\n  x: 3';
    assert.deepEqual((documentsOf(parse(text))[0] as { c: unknown }).c, { x: '3', y: '1', z: '2' });
    assert.equal(pairOf(child(rootOf(text), 'c'), 'y')?.merged, true);
  });

  it('marks all that an alias leads to as shared, and no anchor that is never used', () => {
    const root = rootOf('a: &a {b: [c]}\nd: *a\ne: &e f');
    assert.equal(itemsOf(child(root, 'a', 'b'))[0]?.shared, true);
    assert.equal(child(root, 'e')?.shared, undefined);
  });
});

describe('half-typed YAML', () => {
  const broken: [string, string, unknown][] = [
    ['a first key without a colon', 'a:\n  $0ke\n  b: c\nd: e', { a: { b: 'c' }, d: 'e' }],
    ['a later key without a colon', 'a:\n  b: c\n  $0ke\n  d: e', { a: { b: 'c', d: 'e' } }],
    ['a parent without a colon', 'a:\n  b: c\n$0spec\n  d: e\nf: g', { a: { b: 'c' }, f: 'g' }],
    ['an unclosed quote', 'a: $0"b\nc: "d"\ne: f', { a: 'b?', c: 'd', e: 'f' }],
    ['a line indented too far', 'a: b\n  $0c: d\ne: f', { a: 'b', e: 'f' }],
    ['a line between two levels', 'a:\n    b: c\n  $0d: e\nf: g', { a: { b: 'c' }, f: 'g' }],
    ['an item without a dash', 'a:\n  - b\n  $0c: d\n  - e', { a: ['b', 'e'] }],
    ['a colon in a plain value', 'a: $0b: c\nd: e', { a: '?', d: 'e' }],
    ['a tab before a key', 'a:\n$0\tb: c', { a: { b: 'c' } }],
    ['an unknown alias', 'a: $0*b\nc: d', { a: '?', c: 'd' }],
    ['an alias within its own anchor', 'a: &a [$0*a]', { a: ['?'] }],
    ['a bad escape', 'a: "b$0\\d"', { a: 'b?' }],
    ['a question mark in a flow value', 'a: [b$0?]', { a: ['b', '?'] }],
    ['a control character', 'a: b$0\x01\nc: d', { a: 'b', c: 'd' }],
    ['JSON without a comma', '{"a": "b"\n $0"c": "d"}', { a: 'b', c: 'd' }],
    ['JSON that stops', '{"a": $0{"b": "c",', { a: { b: 'c' } }],
  ];
  for (const [name, fixture, expected] of broken) {
    it(`reports ${name} once, and keeps the rest`, () => {
      const content = parse(fixture.replace('$0', ''));
      assert.deepEqual(documentsOf(content), [expected]);
      assert.deepEqual(
        content.problems.map(({ span }) => span.start),
        [fixture.indexOf('$0')],
      );
    });
  }

  it('does not let an unclosed bracket swallow the keys after it', () => {
    const content = parse('a:\n  b: [c, d,\n  e: f\ng: h');
    assert.deepEqual(documentsOf(content), [{ a: { b: ['c', 'd'], e: 'f' }, g: 'h' }]);
    assert.equal(content.problems.length, 1);
  });

  it('says that the collections of a broken document may have more than is seen', () => {
    assert.equal((child(rootOf('a:\n  b: c\nke\n'), 'a') as { partial?: boolean }).partial, true);
  });
});

describe('limits', () => {
  const refusalOf = (text: string) =>
    parse(text)
      .problems.map(({ cause, message }) => `${cause}: ${message}`)
      .join();
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

  it('reads nesting up to the limit and refuses more, in every style', () => {
    assert.equal(refusalOf(nested(LIMITS.depth)), '');
    for (const text of [nested(LIMITS.depth + 1), `${'- '.repeat(4000)}a`, `&k a: ${nested(4000)}`]) {
      assert.match(refusalOf(text), /^limit: .*nested more than/);
    }
  });

  it('counts the depth that aliases add', () => {
    const text = `a: &a ${nested(150)}\nb: ${nested(150).replace('[]', '[*a]')}`;
    assert.match(refusalOf(text), /^limit: .*nested more than/);
  });

  it('refuses an alias bomb, and reads an anchor that is used often', () => {
    const levels = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`);
    assert.match(refusalOf(`a0: &a0 x\n${levels.join('\n')}`), /^limit: The aliases/);
    assert.equal(refusalOf(`a: &a {b: c, d: [e, f]}\ng:\n${'- *a\n'.repeat(5000)}`), '');
  });
});
