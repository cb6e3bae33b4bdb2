import assert from 'node:assert/strict';
import { analyse, problems } from '../support/check';

const patchFor = (version: string): string =>
  `  - |\n    apiVersion: kubeadm.k8s.io/${version}\n    kind: ClusterConfiguration\n`;
const cluster = (...patches: string[]): string =>
  `apiVersion: kind.x-k8s.io/v1alpha4\nkind: Cluster\nkubeadmConfigPatches:\n${patches.join('')}`;

describe('the version of a kind patch', () => {
  it('is right while kind writes it, although kubeadm deprecates it', () => {
    assert.deepEqual(analyse(cluster(patchFor('v1beta3')), '1.35').findings, []);
  });

  it('matches nothing once kind moves on, although kubeadm still reads it', () => {
    assert.deepEqual(problems(cluster(patchFor('v1beta3')), '1.36'), ['warning api-removed kubeadm.k8s.io/v1beta3']);
  });

  it('matches nothing before kind writes it', () => {
    const [finding] = analyse(cluster(patchFor('v1beta4')), '1.33').findings;
    assert.equal(finding?.state, 'unavailable');
    assert.match(finding.message, /where kind writes kubeadm\.k8s\.io\/v1beta3/);
  });

  it('may be another beside a patch that matches', () => {
    const both = cluster(patchFor('v1beta3'), patchFor('v1beta4'));
    for (const version of ['1.30', '1.34', '1.37']) assert.deepEqual(problems(both, version), []);
  });
});
