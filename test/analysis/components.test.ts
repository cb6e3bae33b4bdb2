import assert from 'node:assert/strict';
import { analyse, atCursor, problems } from '../support/check';

const pod = (...command: string[]) =>
  `apiVersion: v1\nkind: Pod\nspec:\n  containers:\n  - command: ${JSON.stringify(command)}\n`;
const gates = (list: string, ...more: string[]) => pod('kube-apiserver', `--feature-gates=${list}`, ...more);
const message = (text: string, version: string) => analyse(text, version).findings[0]?.message;

describe('gate verdicts', () => {
  for (const [list, version, expected] of [
    ['TTLAfterFinished=true', '1.25', 'error gate-removed TTLAfterFinished'],
    ['SidecarContainers=true', '1.25', 'error gate-unavailable SidecarContainers'],
    ['EphemeralContainers=false', '1.25', 'error gate-locked EphemeralContainers'],
    ['EphemeralContainers=true', '1.25', undefined],
    ['ExecProbeTimeout=false', '1.25', undefined],
    ['KMSv1=true', '1.29', 'warning gate-deprecated KMSv1'],
    ['APIResponseCompression=yes', '1.29', 'error gate-invalid APIResponseCompression'],
    ['AllAlpha=true,AllBeta=false', '1.29', undefined],
    ['kube:APIResponseCompression=false', '1.29', 'error gate-unavailable APIResponseCompression'],
    ['kube:APIResponseCompression=false', '1.32', undefined],
    ['kube:APIResponseCompression=false,APIServerIdentity=true', '1.32', 'error gate-invalid APIResponseCompression'],
  ]) {
    it(`${list} in ${version}: ${expected ?? 'accepted'}`, () =>
      assert.deepEqual(problems(gates(list), version), expected ? [expected] : []));
  }

  it('takes locks from the emulated release', () =>
    assert.deepEqual(problems(gates('SidecarContainers=false', '--emulated-version=1.32'), '1.34'), []));

  it('suggests the right spelling and case, among the gates of the target only', () => {
    assert.match(message(gates('apiresponsecompression=true'), '1.29'), /Did you mean APIResponseCompression\?/);
    assert.match(message(gates('SidecarContainer=true'), '1.29'), /Did you mean SidecarContainers\?/);
    assert.doesNotMatch(message(gates('SidecarContainer=true'), '1.25'), /Did you mean/);
  });

  it("tells kubeadm's gates from the components'", () =>
    assert.match(message(gates('ControlPlaneKubeletLocalMode=true'), '1.31'), /gate of kubeadm itself/));

  it('hints at a stable gate that is set to its default', () =>
    assert.equal(analyse(gates('EphemeralContainers=true'), '1.25').findings[0].severity, 'hint'));

  it('completes the names that the target has, with stage and default', () => {
    const { analysis, offset } = atCursor(gates('Side$0'), '1.28');
    const { span, items } = analysis.completeAt(offset);
    assert.equal(analysis.source.text.slice(span.start, span.end), 'Side');
    assert.equal(items.find(({ name }) => name === 'SidecarContainers').detail, 'alpha, off by default');
    assert.ok(!items.some(({ name }) => name === 'TTLAfterFinished'));
  });
});

describe('flag and plugin verdicts', () => {
  it('judges a flag by its component', () => {
    assert.deepEqual(problems(pod('kube-apiserver', '--cloud-provider=external'), '1.33'), [
      'error flag-removed --cloud-provider',
    ]);
    assert.deepEqual(problems(pod('kube-controller-manager', '--cloud-provider=external'), '1.33'), []);
  });

  it('says nothing of a flag that it does not know', () =>
    assert.deepEqual(analyse(pod('kubelet', '--vendor-only=1'), '1.33').findings, []));

  it('only informs about a kubelet flag that has a twin in the configuration file', () =>
    assert.equal(analyse(pod('kubelet', '--max-pods=60'), '1.33').findings[0].severity, 'info'));

  it('reports a removed admission plugin as a value', () =>
    assert.deepEqual(
      problems(pod('kube-apiserver', '--enable-admission-plugins=NodeRestriction,PodSecurityPolicy'), '1.25'),
      ['error value-removed PodSecurityPolicy'],
    ));
});
