# kubeadm's own gates, in the form of gates.yaml. Model-written. The website has no pages for them, and
# `kubeadm init --help` neither shows locks nor lists hidden gates.
- gates: [CoreDNS]
  added: '1.9'
  steps:
    - { in: '1.9', stage: alpha, on: false }
    - { in: '1.11', stage: stable, on: true }
    - { in: '1.13', stage: deprecated }
  hidden: ['1.17']
  removed: '1.18'
  evidence: "The note of #87400 tells its history. It was hidden from 1.13 on."
- gates: [IPv6DualStack]
  added: '1.16'
  steps: [{ in: '1.23', stage: stable, on: true, locked: true }]
  hidden: ['1.23']
  removed: '1.24'
  evidence: "The notes of #80145 and #106648. It was hidden in 1.23."
- gates: [UnversionedKubeletConfigMap]
  steps: [{ in: '1.25', locked: true }]
  evidence: "The note of #110327."
- gates: [EtcdLearnerMode]
  added: '1.27'
  steps:
    - { in: '1.27', stage: alpha, on: false }
    - { in: '1.32', locked: true }
  evidence: "The notes of #113318 and #126374."
- gates: [UpgradeAddonsBeforeControlPlane]
  added: '1.28'
  evidence: "The note of #117660."
- gates: [WaitForAllControlPlaneComponents]
  steps: [{ in: '1.34', locked: true }]
  evidence: "The note of #132594."
- gates: [ControlPlaneKubeletLocalMode]
  steps: [{ in: '1.35', stage: stable, on: true, locked: true }]
  evidence: "The note of #134106."
- gates: [NodeLocalCRISocket]
  steps: [{ in: '1.36', stage: stable, on: true, locked: true }]
  evidence: "The note of #135742."
- gates: [PublicKeysECDSA]
  removed: '1.37'
  evidence: "The note of #136016."
