import assert from 'node:assert/strict';
import { stringify } from 'yaml';
import { mayConcernKubernetes } from '../../server/src/manifest/relevance';
import { splitSections } from '../../server/src/manifest/sections';
import { LIMITS } from '../../server/src/manifest/syntax/limits';
import { analyse, dataset, problems } from '../support/check';
import { documentsOf } from './tree';

const OLD = 'apiVersion: batch/v1beta1\nkind: CronJob\n';
const REMOVED = 'error api-removed batch/v1beta1';
const split = (text: string) => splitSections({ path: 'a.yaml', text }, { dataset, target: { minor: 30 } });
const dataIn = (text: string) => split(text).flatMap((section) => documentsOf(section.read()));
const codesIn = (text: string) => problems(text, '1.30').map((problem) => problem.split(' ')[1]);

describe('sections', () => {
  it('begin at each separator and nowhere else', () => {
    const parts = ['a: |\n  ---\n----: b\n', '--- # c\r\nd: e\r\n', '---'];
    assert.deepEqual(
      split(parts.join('')).map(({ text }) => text),
      parts,
    );
  });

  it("keep a template's block together, and a manifest with braces in its strings apart", () => {
    assert.equal(split('{{ if .a }}\nb: c\n---\nd: e\n{{ end }}\n---\nf: g\n').length, 2);
    assert.equal(split('a: "{{ if $x }}y{{ end }} {{ $labels.z }}"\n---\nb: c\n').length, 2);
  });

  it('name the template that Helm rendered them from, until it names another', () => {
    const text = `---\n# Source: c/a.yaml\n${OLD}---\n${OLD}---\r\n# Source: c/b.yaml\r\n${OLD}`;
    assert.deepEqual(
      analyse(text, '1.30').findings.map(({ origin }) => origin),
      ['c/a.yaml', 'c/a.yaml', 'c/b.yaml'],
    );
  });

  for (const [format, write] of Object.entries({ YAML: stringify, JSON: JSON.stringify })) {
    it(`are batches of items in a very long List in ${format}, with the paths of the whole`, () => {
      const filler = () => ({ apiVersion: 'v1', kind: 'ConfigMap', data: { a: '"],'.repeat(1000) } });
      const items = [
        ...Array.from({ length: 400 }, filler),
        { apiVersion: 'batch/v1beta1', kind: 'CronJob' },
        filler(),
      ];
      const text = write({ apiVersion: 'v1', items, kind: 'List' });
      assert.ok(split(text).length > 10);
      assert.deepEqual(
        analyse(text, '1.30').findings.map(({ start, end, path }) => [
          text.slice(start, end).replaceAll('"', ''),
          path,
        ]),
        [['batch/v1beta1', 'items[400].apiVersion']],
      );
    });
  }

  it('are none in a template of prose', () => {
    assert.deepEqual(problems(`# {{ .Title }}\n\n${OLD}\nSome words\n`, '1.30', { path: 'README.md.gotmpl' }), []);
  });

  it('refuse a file past the limit without reading it', () => {
    const [section, ...others] = split(OLD.padEnd(LIMITS.fileSize + 1, '\n'));
    assert.deepEqual([section!.read().problems[0]?.cause, others], ['limit', []]);
  });
});

describe('a syntax error', () => {
  it('is reported once, and hides nothing in its own document or the others', () => {
    const text = `${OLD}---\n${OLD}metadata: "a\nspec\nb: c: d\n---\n${OLD}`;
    assert.deepEqual(codesIn(text), ['api-removed', 'api-removed', 'file-unreadable', 'api-removed']);
  });

  it("is reported when it is in a manifest's head", () => {
    for (const text of ['apiVersion v1\nkind: Pod\n', 'apiVersion: v1\nkind\n', '{"apiVersion": "apps/v1", ']) {
      assert.deepEqual(codesIn(text), ['file-unreadable'], text);
    }
  });

  it('is reported, with its cause, when no colon has an ordinary space after it', () => {
    const messagesIn = (text: string) =>
      analyse(text, '1.30')
        .findings.map(({ message }) => message)
        .join();
    assert.match(messagesIn(OLD.replaceAll(' ', '')), /a colon and a space/);
    assert.match(messagesIn(OLD.replaceAll(' ', '\xa0')), /no-break space/);
    assert.match(messagesIn(OLD.replace(' ', '\xa0')), /no-break space/);
  });

  it('is none of our business in other YAML', () => {
    for (const text of ['jobs: [a\n', 'apiVersion: 1\ndatasources: "a\n', 'kind: pipeline\nsteps: [\n']) {
      assert.deepEqual(codesIn(text), [], text);
    }
  });
});

describe('placeholders outside a chart', () => {
  it('are unknown inside a value', () => {
    assert.deepEqual(dataIn('a: x-${B:-c}\nd: "$(E) $(date +%s)"\nf: "{{ $labels.g }} h"\n'), [
      { a: 'x-?', d: '? $(date +%s)', f: '? h' },
    ]);
  });

  it('may stand where YAML allows no text', () => {
    for (const rest of [
      'spec: {a: ${A}}',
      '${MORE}\nspec: {}',
      'spec: {{ a | default("b") }}',
      'spec: {{a}}-b',
      'spec: {{ block[0] }}',
      'spec: @A_B@',
      'spec: %AB%.%CD%',
      '{% if a %}\nspec: {{ range (3) }}\n{% endif %}',
    ]) {
      assert.deepEqual(problems(`${OLD}${rest}\n`, '1.30'), [REMOVED], rest);
    }
  });

  it("may be Jinja's statements, whose branches are each read", () => {
    const text =
      '{# a #}\n{% set x = 1 %}\n{% if a %}\nb: {{ c }}\n{% elif d %}\ne: f\n{% else %}\ng: h\n{% endif %}\n';
    assert.deepEqual(dataIn(text), [{ b: '?' }, { e: 'f' }, { g: 'h' }]);
  });

  it("hide a branch that Jinja chooses by a version, since we cannot tell which is the target's", () => {
    const text = `{% if kube_version is version('1.21', '<') %}\n${OLD}{% endif %}\n`;
    assert.deepEqual(problems(text, '1.30'), []);
  });

  it('leave a manifest alone that only has unmatched braces in a string', () => {
    assert.deepEqual(problems(`${OLD}metadata: {name: "{{ if .Values.a"}\n`, '1.30'), [REMOVED]);
  });

  it('do not excuse a syntax error elsewhere', () => {
    assert.deepEqual(codesIn(`${OLD}a: \${A}\nb: 1\nc\nd: e\n`), ['api-removed', 'file-unreadable']);
  });
});

describe('the pre-filter', () => {
  it('passes what may be ours and stops other YAML', () => {
    const passes = (text: string) => mayConcernKubernetes({ path: 'a.yaml', text });
    assert.deepEqual(
      [OLD, 'kind: Pod\nspec: [', 'kubelet-arg: []', '{{ include "a" . }}'].map(passes),
      Array(4).fill(true),
    );
    assert.deepEqual(['on: push\njobs: {}', '{"name": "a"}', ''].map(passes), Array(3).fill(false));
  });
});
