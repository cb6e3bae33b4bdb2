import assert from 'node:assert/strict';
import { parse } from 'yaml';
import { codeOf } from '../../server/src/analysis/finding';
import { applySuppressions, suppressionsFor } from '../../server/src/analysis/policy/suppressions';
import { analyse } from '../support/check';

const JOB = 'apiVersion: batch/v1beta1\nkind: CronJob\n';
const SCRIPT = `apiVersion: v1
kind: Pod
spec:
  containers:
    - name: kube-apiserver
      image: registry.example/kube-apiserver:v1.25.0
      command:
        - sh
        - -c
        - |
          exec kube-apiserver \\
            --feature-gates=NoSuchGate=true
`;

function shown(text: string, extra = {}) {
  const { findings, source, options } = analyse(text, '1.25', extra);
  return applySuppressions(findings, source, options).map(codeOf);
}

/** The text after each of the actions offered for its last finding. */
function silenced(text: string, extra = {}) {
  const { findings, source, options } = analyse(text, '1.25', extra);
  return suppressionsFor(findings.at(-1)!, source, options).map(
    ({ edits: [edit] }) => text.slice(0, edit!.start) + edit!.text + text.slice(edit!.end),
  );
}

describe('suppression comments', () => {
  for (const [text, left] of [
    [`# kube-changelog-disable-next-line\n${JOB}---\n${JOB}`, 1],
    [`# kube-changelog-disable-next-line gate-removed, api-removed -- until March\n# more\n${JOB}`, 0],
    [`# kube-changelog-disable-next-line -- until March\n${JOB}`, 0],
    [`# kube-changelog-disable-next-line api-deprecated\n${JOB}`, 1],
    [JOB.replace('\n', ' # kube-changelog-disable-line\n'), 0],
    [`${JOB}---\n${JOB}# kube-changelog-disable-file api-removed\n`, 0],
    [`${JOB}metadata:\n  name: kube-changelog-disable-file\n`, 1],
    [`${JOB}metadata:\n  name: "see # kube-changelog-disable-file api-removed for how"\n`, 1],
    [`# kube-changelog-disable-file\n${JOB}spec: "open\n`, 1],
  ] as const) {
    it(`leaves ${left} of ${JSON.stringify(text)}`, () => assert.equal(shown(text).length, left));
  }

  it('writes comments that work, in the line ends of the file and after its byte order mark', () => {
    const text = `\uFEFF${JOB}`.replaceAll('\n', '\r\n');
    const results = silenced(text);
    assert.deepEqual(
      results,
      ['next-line', 'file'].map((scope) => `\uFEFF# kube-changelog-disable-${scope} api-removed\r\n${text.slice(1)}`),
    );
    assert.deepEqual(
      results.flatMap((result) => shown(result)),
      [],
    );
  });

  it('never writes a comment into a string', () => {
    assert.deepEqual(shown(SCRIPT), ['gate-unknown']);
    const [result] = silenced(SCRIPT);
    assert.deepEqual(parse(result!), parse(SCRIPT));
    assert.deepEqual(shown(result!), []);
  });

  it('writes above a continued assignment in an option file', () => {
    const text = '# the kubelet\'s own\nKUBELET_EXTRA_ARGS="--config=a.yaml \\\n  --feature-gates=NoSuchGate=true"\n';
    const extra = { path: '/etc/default/kubelet' };
    const [result] = silenced(text, extra);
    assert.match(result!, /gate-unknown\nKUBELET_EXTRA_ARGS/);
    assert.ok(shown(text, extra).includes('gate-unknown') && !shown(result!, extra).includes('gate-unknown'));
  });

  it("uses a template comment where an action would swallow the comment's line break", () => {
    const extra = { language: 'helm' };
    const [, result] = silenced(`{{- if .Values.on -}}\n${JOB}{{- end }}\n`, extra);
    assert.ok(result!.startsWith('{{/* kube-changelog-disable-file api-removed */}}\n'));
    assert.deepEqual(shown(result!, extra), []);
  });

  it('offers nothing in JSON', () => {
    assert.deepEqual(silenced('{"apiVersion": "batch/v1beta1", "kind": "CronJob"}'), []);
  });
});
