import assert from 'node:assert/strict';
import { isServed } from '../../server/src/history/cluster';
import { APIS } from '../../server/src/history/facts/api';
import { analyse, dataset, explainAt, problems } from '../support/check';

const object = (apiVersion: string, kind: string) => `apiVersion: ${apiVersion}\nkind: ${kind}\n`;
const only = (text: string, version: string, extra = {}) => {
  const { findings } = analyse(text, version, extra);
  assert.equal(findings.length, 1);
  return findings[0];
};

describe('API versions', () => {
  it('follows one from hint to warning to error', () => {
    const seen = ['1.20', '1.21', '1.25'].map((version) => only(object('batch/v1beta1', 'CronJob'), version));
    assert.deepEqual(
      seen.map(({ severity, state }) => `${severity} ${state}`),
      ['hint upcoming', 'warning deprecated', 'error removed'],
    );
    assert.match(seen[0].message, /no successor until 1\.21/);
    assert.equal(
      seen[2].message,
      'batch/v1beta1 CronJob was removed in 1.25, so the API server refuses it. Use batch/v1.',
    );
    assert.ok(seen[2].prs.length > 0);
  });

  it('names the version that the target has for one that is not there yet', () => {
    const { state, message } = only(object('flowcontrol.apiserver.k8s.io/v1beta3', 'FlowSchema'), '1.25');
    assert.equal(state, 'unavailable');
    assert.match(message, /Use flowcontrol.apiserver.k8s.io\/v1beta2 until then/);
  });

  it('reports one that is off by default, until the cluster declares it', () => {
    const text = object('resource.k8s.io/v1beta1', 'DeviceClass');
    assert.deepEqual(problems(text, '1.32'), ['error api-disabled resource.k8s.io/v1beta1']);
    assert.deepEqual(problems(text, '1.32', { apis: { 'resource.k8s.io/v1beta1': true } }), []);
    assert.deepEqual(problems(text, '1.32', { apis: { 'api/beta': true } }), []);
  });

  it('reports one that the cluster turns off', () =>
    assert.match(
      only(object('batch/v1', 'Job'), '1.32', { apis: { 'batch/v1': false } }).message,
      /turned off in your cluster/,
    ));

  it('never advises an API that the target lacks', () => {
    for (const api of dataset.table(APIS).all()) {
      for (let minor = 16; minor <= dataset.newest; minor++) {
        for (const { replacement } of analyse(object(api.apiVersion, api.kind), `1.${minor}`).findings) {
          if (replacement)
            assert.ok(isServed(dataset, dataset.table(APIS).get(replacement), { minor }), `${api.name} 1.${minor}`);
        }
      }
    }
  });

  it('says nothing of a custom resource that borrows a kind, or of a typo', () => {
    assert.deepEqual(analyse(object('example.com/v1beta1', 'CronJob'), '1.30').findings, []);
    assert.deepEqual(analyse(`${object('v1', 'Pod')}spec: {hostUser: false}`, '1.20').findings, []);
  });

  it('reports a field that only another version of the kind has', () =>
    assert.deepEqual(problems(`${object('apps/v1', 'DaemonSet')}spec: {templateGeneration: 1}`, '1.30'), [
      'error field-unknown templateGeneration',
    ]));

  it('does not repeat itself inside a field that is absent', () =>
    assert.deepEqual(
      problems(`${object('batch/v1', 'Job')}spec: {successPolicy: {rules: [{succeededCount: 1}]}}`, '1.28'),
      ['error field-unavailable successPolicy'],
    ));

  it('reports a field that is refused inside one that is only dropped', () =>
    assert.deepEqual(
      problems(`${object('v1', 'Pod')}spec: {resourceClaims: [{name: a, resourceClaimName: b}]}`, '1.29'),
      ['warning field-disabled resourceClaims', 'error field-unavailable resourceClaimName'],
    ));

  it('explains an API from its keys as well as its values', () => {
    for (const fixture of [
      'api$0Version: batch/v1\nkind: Job',
      'apiVersion: batch/v1\nki$0nd: Job',
      'apiVersion: batch/v1\nkind: J$0ob',
    ]) {
      assert.equal(explainAt(fixture, '1.30').name, 'batch/v1/Job');
    }
  });

  it('reads the items of a typed list by its own version', () =>
    assert.deepEqual(problems(`${object('batch/v1beta1', 'CronJobList')}items: [{metadata: {name: a}}]`, '1.25'), [
      'error api-removed batch/v1beta1',
    ]));

  it('takes a patch that deletes an object for the cure', () =>
    assert.deepEqual(problems(`${object('policy/v1beta1', 'PodSecurityPolicy')}$patch: delete\n`, '1.25'), []));
});
