import assert from 'node:assert/strict';
import { join } from 'node:path';
import { APIS } from '../../server/src/history/facts/api';
import { FIELDS } from '../../server/src/history/facts/field';
import { fieldsAlong, fieldsOfType } from '../../server/src/history/schema';
import type { Subject } from '../../server/src/history/subject';
import { openDataset } from '../../server/src/host/facts';

describe('the committed APIs and fields', () => {
  const dataset = openDataset(join(__dirname, '..', '..'));
  const apis = dataset.table(APIS);
  const told = (subject?: Subject) => subject?.events.map(({ type, minor }) => `${type} ${minor}`).join(', ');
  const field = (api: string, path: string) => fieldsAlong(dataset, apis.get(api)?.type, path.split('.'))?.at(-1);

  it('have timelines in order, and successors and types that exist', () => {
    const subjects = [...apis.all(), ...dataset.table(FIELDS).all()];
    for (const { name, events } of subjects) {
      assert.ok(
        events.every(({ minor }, index) => minor >= (events[index - 1]?.minor ?? 0)),
        name,
      );
    }
    for (const { name, events, successors = [], type } of apis.all()) {
      assert.ok(events[0]?.type === 'added' && events[0].on !== undefined, name);
      assert.ok(
        successors.every((successor) => apis.get(successor)),
        name,
      );
      assert.ok(type === undefined || fieldsOfType(dataset, type).size > 0, name);
    }
  });

  it('leave out what is only a subresource or a wire format', () => {
    const kinds = new Set(apis.all().map(({ kind }) => kind));
    for (const kind of ['Scale', 'TokenRequest', 'AdmissionReview', 'Status', 'PodList'])
      assert.ok(!kinds.has(kind), kind);
    assert.equal(apis.get('policy/v1beta1/Eviction'), undefined);
  });

  it('date APIs', () => {
    assert.equal(told(apis.get('extensions/v1beta1/Deployment')), 'added 1, deprecated 8, removed 16');
    assert.equal(told(apis.get('v1/Endpoints')), 'added 0, deprecated 33');
    assert.equal(told(apis.get('kubeadm.k8s.io/v1beta3/InitConfiguration')), 'added 22, deprecated 31, removed 37');
    assert.deepEqual(apis.get('autoscaling/v2beta2/HorizontalPodAutoscaler')?.successors, [
      'autoscaling/v2/HorizontalPodAutoscaler',
    ]);
  });

  it('date fields by their path', () => {
    assert.equal(told(field('v1/PersistentVolumeClaim', 'spec.resources.claims')), 'added 26, removed 29');
    assert.equal(
      told(field('batch/v1/CronJob', 'spec.jobTemplate.spec.template.spec.containers.lifecycle.preStop.exec')),
      '',
    );
    const deep = 'spec.versions.schema.openAPIV3Schema.properties.items.additionalProperties.x-kubernetes-validations';
    assert.equal(told(field('apiextensions.k8s.io/v1/CustomResourceDefinition', deep)), 'added 23');
    assert.equal(
      told(field('apiserver.config.k8s.io/v1/EncryptionConfiguration', 'resources.providers.kms.apiVersion')),
      'added 25',
    );
  });
});
