import assert from 'node:assert/strict';
import { problems } from '../support/check';
import { object, only, pod } from './fixtures';

const service = (spec: object): string => object('v1', 'Service', { spec });

describe('a value', () => {
  it('is unavailable, then behind its gate, then fine', () => {
    const text = object('v1', 'PersistentVolumeClaim', { spec: { accessModes: ['ReadOnlyMany', 'ReadWriteOncePod'] } });
    assert.deepEqual(problems(text, '1.21'), ['error value-unavailable ReadWriteOncePod']);
    assert.deepEqual(problems(text, '1.26'), ['error value-disabled ReadWriteOncePod']);
    assert.equal(only(text, '1.26').path, 'spec.accessModes[1]');
    assert.deepEqual(problems(text, '1.27'), []);
  });

  it('can be the length of a whole list', () => {
    const searching = (last: number): string =>
      pod({ dnsConfig: { searches: [...Array<string>(4).fill('a'.repeat(60)), 'b'.repeat(last)] } });
    assert.deepEqual(problems(searching(12), '1.25'), []);
    assert.deepEqual(problems(searching(13), '1.25'), ['error value-disabled searches']);
    assert.deepEqual(problems(searching(13), '1.26'), []);
  });

  it('can depend on what is missing beside it', () => {
    const scaling = (target: object): string =>
      object('autoscaling/v2', 'HorizontalPodAutoscaler', { spec: { scaleTargetRef: { name: 'web', ...target } } });
    for (const target of [{ kind: 'Deployment' }, { kind: 'Deployment', apiVersion: 'v1' }]) {
      assert.deepEqual(problems(scaling(target), '1.33'), []);
      assert.deepEqual(problems(scaling(target), '1.34'), ['error value-removed Deployment']);
    }
    for (const target of [
      { kind: 'Deployment', apiVersion: 'apps/v1' },
      { kind: 'Deployment', apiVersion: '${VERSION}' },
      { kind: 'ReplicationController', apiVersion: 'v1' },
    ]) {
      assert.deepEqual(problems(scaling(target), '1.34'), []);
    }
  });

  it('is a warning when the server rewrites it', () => {
    const { severity, message } = only(pod({ containers: [{ securityContext: { procMount: 'Unmasked' } }] }), '1.30');
    assert.equal(severity, 'warning');
    assert.match(message, /replaces it with the default/);
  });

  it('is a warning in a template that the server does not validate', () => {
    const template = { spec: { containers: [{ lifecycle: { preStop: { sleep: { seconds: 0 } } } }] } };
    const workload = (kind: string): string => object('apps/v1', kind, { spec: { template } });
    assert.deepEqual(problems(workload('Deployment'), '1.31'), ['error value-unavailable 0']);
    assert.deepEqual(problems(workload('StatefulSet'), '1.31'), ['warning value-unavailable 0']);
  });

  it('is not reported inside a field that is', () => {
    const text = service({ trafficDistribution: 'PreferSameNode' });
    assert.deepEqual(problems(text, '1.30'), ['warning field-disabled trafficDistribution']);
  });

  it('names its replacement only where the target has it', () => {
    const text = service({ trafficDistribution: 'PreferClose' });
    const [early, late] = [only(text, '1.33'), only(text, '1.35')];
    assert.deepEqual([early.state, early.replacement], ['upcoming', undefined]);
    assert.deepEqual([late.state, late.replacement], ['deprecated', 'PreferSameZone']);
  });

  it('never advises an upgrade to something that is later taken away', () => {
    const text = object('batch/v1', 'CronJob', { spec: { schedule: 'TZ=UTC 0 3 * * *' } });
    assert.doesNotMatch(only(text, '1.21').message, /upgrade/);
    assert.doesNotMatch(only(text, '1.24').message, /spec\.timeZone/);
    assert.match(only(text, '1.29').message, /spec\.timeZone/);
  });

  it('is removed only while the gate that refuses it is on', () => {
    const text = pod({ hostAliases: [{ ip: '10.0.0.010' }] });
    assert.equal(only(text, '1.36').severity, 'error');
    assert.equal(only(text, '1.36', { gates: { StrictIPCIDRValidation: false } }).state, 'deprecated');
    assert.deepEqual(problems(pod({ hostAliases: [{ ip: '10.0.0.100' }] }), '1.36'), []);
  });

  it('is not guessed from a placeholder', () => {
    assert.deepEqual(problems(pod({ containers: [{ env: [{ name: '${PREFIX}_LEVEL' }] }] }), '1.29'), []);
    const ports = [{ port: 53, protocol: '${PROTOCOL}' }, { port: 54 }];
    assert.deepEqual(problems(service({ type: 'LoadBalancer', ports }), '1.22'), []);
  });

  it('can be a dead provisioner, or a mode that kube-proxy has lost', () => {
    const storageClass = object('storage.k8s.io/v1', 'StorageClass', { provisioner: 'kubernetes.io/glusterfs' });
    assert.deepEqual(problems(storageClass, '1.26'), ['warning value-removed kubernetes.io/glusterfs']);
    const proxy = object('kubeproxy.config.k8s.io/v1alpha1', 'KubeProxyConfiguration', { mode: 'userspace' });
    assert.deepEqual(problems(proxy, '1.26'), ['error value-removed userspace']);
  });
});
