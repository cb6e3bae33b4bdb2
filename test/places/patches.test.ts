import assert from 'node:assert/strict';
import { problems } from '../support/check';

describe('a kustomization', () => {
  const check = (body: object, version = '1.25') =>
    problems(JSON.stringify(body), version, { path: 'overlay/kustomization.yaml' });
  const OLD = 'apiVersion: batch/v1beta1\nkind: CronJob\nmetadata: {name: sweep}\n';

  it('has targets that can match nothing', () => {
    const patches = [
      { target: { group: 'batch', version: 'v1beta1', kind: 'CronJob' }, path: 'a.yaml' },
      { target: { group: 'extensions', kind: 'Ingress' }, path: 'b.yaml' },
    ];
    assert.deepEqual(check({ patches }), ['warning api-removed "v1beta1"', 'warning api-removed "extensions"']);
  });

  it('has targets that still match, or that are not ours', () => {
    const targets = [
      { kind: 'CronJob' },
      { group: 'batch', kind: 'CronJob' },
      { version: 'v1', kind: 'Ingress' },
      { group: 'batch', version: 'v1.*', kind: 'CronJob' },
      { group: 'example.com', version: 'v1beta1', kind: 'CronJob' },
    ];
    assert.deepEqual(check({ patches: targets.map((target) => ({ target, path: 'a.yaml' })) }), []);
  });

  it("reads an inline patch's own version only when no target overrides it", () => {
    assert.deepEqual(check({ patches: [{ patch: OLD }] }), ['error api-removed batch/v1beta1']);
    assert.deepEqual(check({ patchesStrategicMerge: ['a.yaml', OLD] }), ['error api-removed batch/v1beta1']);
    assert.deepEqual(check({ patches: [{ patch: OLD, target: { kind: 'CronJob' } }] }), []);
  });

  it('finds the fields that a patch writes, and not those that it takes away', () => {
    const target = { kind: 'Deployment' };
    const path = '/spec/template/spec/containers/0/resizePolicy';
    const merge = (value: string) =>
      `apiVersion: apps/v1\nkind: Any\nspec: {template: {spec: {schedulingGates: ${value}}}}`;
    const patch = (text: string) => check({ patches: [{ target, patch: text }] });
    assert.deepEqual(patch(`- {op: add, path: ${path}, value: [{}]}`), ['error field-unavailable resizePolicy']);
    assert.deepEqual(patch(merge('[{}]')), ['error field-unavailable schedulingGates']);
    assert.deepEqual(patch(`- {op: remove, path: ${path}}`), []);
    assert.deepEqual(patch(merge('null')), []);
  });

  it('may delete an object of an API that is gone', () => {
    const target = { group: 'batch', version: 'v1beta1', kind: 'CronJob' };
    const patch = `${OLD}$patch: delete`;
    assert.deepEqual(check({ patches: [{ patch }, { patch, target }] }), []);
  });

  it("is known by its kind under any name, and as Flux's", () => {
    const patches = `patches: [{target: {version: v1beta1, kind: CronJob}, patch: "[]"}]`;
    const expected = ['warning api-removed v1beta1'];
    assert.deepEqual(
      problems(`apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n${patches}`, '1.25'),
      expected,
    );
    assert.deepEqual(
      problems(`apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nspec: {${patches}}`, '1.25'),
      expected,
    );
    assert.deepEqual(problems(patches, '1.25'), []);
  });
});
