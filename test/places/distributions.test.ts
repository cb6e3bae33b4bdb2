import assert from 'node:assert/strict';
import { PLACES } from '../../server/src/history/facts/place';
import { mayHoldPlace } from '../../server/src/manifest/places/signs';
import { dataset, problems } from '../support/check';
import { found } from './found';

const EXAMPLES: Record<string, [text: string, expected: string[]]> = {
  'kubeadm, with maps and lists': [
    `
    apiVersion: kubeadm.k8s.io/v1beta3
    kind: ClusterConfiguration
    featureGates: {Own: true}
    etcd: {local: {extraArgs: {feature-gates: Etcd=true}}}
    scheduler: {extraArgs: {feature-gates: "A=true", v: "2"}}
    ---
    apiVersion: kubeadm.k8s.io/v1beta4
    kind: JoinConfiguration
    nodeRegistration:
      kubeletExtraArgs:
        - value: B=false
          name: feature-gates
    `,
    [
      'kubeadm Own=true',
      'kube-scheduler feature-gates',
      'kube-scheduler A=true',
      'kube-scheduler v',
      'kubelet feature-gates',
      'kubelet B=false',
    ],
  ],
  kind: [
    `
    apiVersion: kind.x-k8s.io/v1alpha4
    kind: Cluster
    featureGates: {"A": true}
    nodes:
      - kubeadmConfigPatches:
          - |
            kind: ClusterConfiguration
            apiServer:
              extraArgs:
                enable-admission-plugins: One
          - |
            kind: KubeletConfiguration
            featureGates:
              B: off
    `,
    ['cluster A=true', 'kube-apiserver enable-admission-plugins', 'enable One', 'kubelet B=false'],
  ],
  'k3s and RKE2': [
    `
    etcd-arg: [feature-gates=Etcd=true]
    kube-cloud-controller-manager-arg: [v=2]
    kube-proxy-arg: feature-gates=A=true,B=0
    kubelet-arg+: ["--max-pods=9", fail-swap-on]
    `,
    [
      'kube-proxy feature-gates',
      'kube-proxy A=true',
      'kube-proxy B=false',
      'kubelet --max-pods',
      'kubelet fail-swap-on',
    ],
  ],
  'a NodeConfig in eksctl': [
    `
    apiVersion: eksctl.io/v1alpha5
    kind: ClusterConfig
    managedNodeGroups:
      - overrideBootstrapCommand: |
          apiVersion: node.eks.aws/v1alpha1
          kind: NodeConfig
          spec:
            featureGates: {Own: true}
            kubelet:
              flags: [--v=2]
              config: {featureGates: {A: true}}
    `,
    ['kubelet --v', 'kubelet A=true'],
  ],
  "Gardener's admission plugins": [
    `
    apiVersion: core.gardener.cloud/v1beta1
    kind: Shoot
    spec: {kubernetes: {kubeAPIServer: {admissionPlugins: [{name: One}, {name: Two, disabled: true}]}}}
    `,
    ['enable One', 'disable Two'],
  ],
  'cloud-init': [
    `
    #cloud-config
    write_files:
      - path: /etc/default/kubelet
        content: |
          KUBELET_EXTRA_ARGS=--max-pods=9
      - path: /etc/default/other
        content: |
          OPTIONS=--feature-gates=A=true
    `,
    ['kubelet --max-pods'],
  ],
  'k3s in an Ansible inventory': ['k3s_agent: {kubelet-arg: [v=2]}', ['kubelet v']],
  Rancher: [
    `
    apiVersion: provisioning.cattle.io/v1
    kind: Cluster
    spec: {rkeConfig: {machineSelectorConfig: [{config: {kubelet-arg: [v=2]}}]}}
    `,
    ['kubelet v'],
  ],
  k3d: [
    `
    apiVersion: k3d.io/v1alpha5
    kind: Simple
    options:
      k3s:
        extraArgs:
          - arg: --disable=traefik
          - arg: --kubelet-arg=feature-gates=A=true
    `,
    ['kubelet feature-gates', 'kubelet A=true'],
  ],
  'k0s in k0sctl': [
    `
    apiVersion: k0sctl.k0sproject.io/v1beta1
    kind: Cluster
    spec:
      hosts:
        - installFlags: [--debug, '--kubelet-extra-args="--v=2 --node-ip ::1"']
      k0s:
        config:
          spec:
            featureGates: [{name: A, enabled: true}, {name: B}]
            api: {extraArgs: {profiling: "false"}}
            storage: {etcd: {extraArgs: {debug: "true"}}}
            workerProfiles: [{name: big, values: {featureGates: {C: true}}}]
    `,
    [
      'cluster A=true',
      'cluster B=false',
      'kube-apiserver profiling',
      'kubelet C=true',
      'kubelet --v',
      'kubelet --node-ip',
    ],
  ],
  'Talos, as a partial document': [
    `
    machine:
      kubelet:
        extraArgs: {v: "2", gone: {$patch: delete}}
        extraConfig: {featureGates: {A: true}}
    cluster:
      etcd: {extraArgs: {debug: "true"}}
    `,
    ['kubelet v', 'kubelet A=true'],
  ],
  'Talos, as a JSON patch': [
    `
    - {op: add, path: /cluster/apiServer/extraArgs/feature-gates, value: A=true}
    - {op: replace, path: /cluster/proxy, value: {extraArgs: {v: "2"}}}
    - {op: remove, path: /machine/kubelet/extraArgs/gone}
    `,
    ['kube-apiserver feature-gates', 'kube-apiserver A=true', 'kube-proxy v'],
  ],
  'Talos, as a document for one component': [
    'apiVersion: v1alpha1\nkind: KubeletConfig\nconfig: {featureGates: {A: true}}',
    ['kubelet A=true'],
  ],
  kOps: [
    `
    apiVersion: kops.k8s.io/v1alpha2
    kind: Cluster
    spec:
      kubelet: {featureGates: {A: "true", B: "yes"}, networkPluginName: cni, networkPluginMTU: null, maxPods: 9}
      kubeAPIServer: {enableAdmissionPlugins: [One]}
      certManager: {featureGates: {Other: true}}
    `,
    [
      'kubelet A=true',
      'kubelet B=invalid',
      'kubelet networkPluginName',
      'kube-apiserver enableAdmissionPlugins',
      'enable One',
    ],
  ],
  'Cluster API': [
    `
    apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: KubeadmControlPlaneTemplate
    spec:
      template:
        spec:
          kubeadmConfigSpec:
            clusterConfiguration: {controllerManager: {extraArgs: [{name: v, value: "2"}]}}
            joinConfiguration: {nodeRegistration: {kubeletExtraArgs: {cloud-provider: external}}}
            files:
              - path: /etc/default/kubelet
                content: |
                  KUBELET_EXTRA_ARGS=--max-pods=9
              - path: /etc/kubernetes/proxy.yaml
                content: |
                  apiVersion: kubeproxy.config.k8s.io/v1alpha1
                  kind: KubeProxyConfiguration
                  featureGates: {A: true}
    `,
    ['kube-controller-manager v', 'kubelet cloud-provider', 'kubelet --max-pods', 'kube-proxy A=true'],
  ],
  eksctl: [
    `
    apiVersion: eksctl.io/v1alpha5
    kind: ClusterConfig
    nodeGroups:
      - kubeletExtraConfig: {featureGates: {A: true}}
    managedNodeGroups:
      - overrideBootstrapCommand: |
          #!/bin/bash
          # Don't drop this.
          /etc/eks/bootstrap.sh lab --container-runtime containerd \\
            --kubelet-extra-args '--max-pods=9 --v=2'
    `,
    ['kubelet A=true', 'kubelet --max-pods', 'kubelet --v'],
  ],
  Kubespray: [
    `
    kube_feature_gates: ["A=True", "B={{ b }}"]
    kubelet_feature_gates: "{{ mine }}"
    kubeadm_feature_gates: [Own=true]
    kubelet_custom_flags: ["--v=2"]
    cinder_csi_feature_gates: [Other=true]
    `,
    ['cluster A=true', 'cluster B=unknown', 'kubeadm Own=true', 'kubelet --v'],
  ],
  Gardener: [
    `
    apiVersion: core.gardener.cloud/v1beta1
    kind: Shoot
    spec:
      kubernetes:
        kubeScheduler: {featureGates: {A: true}}
        verticalPodAutoscaler: {featureGates: {Other: true}}
      provider: {workers: [{kubernetes: {kubelet: {featureGates: {B: false}}}}]}
    `,
    ['kube-scheduler A=true', 'kubelet B=false'],
  ],
  'other YAML with the same words': [
    `
    featureGates: {A: true}
    replicas: 2
    cluster: {scheduler: {extraArgs: {v: "2"}}}
    ---
    apiVersion: example.com/v1
    kind: KubeletConfiguration
    featureGates: {A: true}
    `,
    [],
  ],
};

describe('the table of places', () => {
  for (const [tool, [text, expected]] of Object.entries(EXAMPLES)) {
    it(`reads ${tool}`, () => assert.deepEqual(found(text), expected));
  }

  it('has no slot in a file without a kind that the quick test of its text would miss', () => {
    const places = dataset.table(PLACES).withPrefix('file:');
    assert.ok(places.length > 0);
    for (const { name, slots } of places) {
      for (const { at, holds } of slots) {
        const text = `${at.replaceAll('.*', '').replaceAll('.', ':\n')}:\n${holds === 'rule-groups' ? 'expr:' : ''}`;
        assert.ok(mayHoldPlace(text), `${name}: ${at}`);
      }
    }
  });

  it('judges each flag by the component that gets it', () => {
    const text = 'kubelet-arg: [cloud-config=a]\nkube-controller-manager-arg: [cloud-config=a]';
    assert.deepEqual(problems(text, '1.34'), ['error flag-removed cloud-config']);
  });

  it('warns that a kind patch for a version that is gone is passed over', () => {
    const text = `
      apiVersion: kind.x-k8s.io/v1alpha4
      kind: Cluster
      kubeadmConfigPatches:
        - |
          apiVersion: kubeadm.k8s.io/v1beta2
          kind: ClusterConfiguration
          metadata: {name: config}
    `;
    assert.deepEqual(problems(text, '1.30'), ['warning api-removed kubeadm.k8s.io/v1beta2']);
  });
});
