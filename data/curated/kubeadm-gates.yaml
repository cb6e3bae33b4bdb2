# kubeadm's own gates, in the form of gates.yaml. Model-written. The website has no pages for them, and
# `kubeadm init --help` leaves out hidden gates. None is locked, whatever the notes say: the binaries of 1.23, 1.25,
# 1.32 and 1.34 accept a configuration that turns their stable gate off.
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
  steps: [{ in: '1.23', stage: stable, on: true }]
  hidden: ['1.23']
  removed: '1.24'
  evidence: "The notes of #80145 and #106648. It was hidden in 1.23."
- gates: [EtcdLearnerMode]
  added: '1.27'
  steps:
    - { in: '1.27', stage: alpha, on: false }
    - { in: '1.29', stage: beta, on: true }
    - { in: '1.32', stage: stable }
  evidence: "The notes of #113318, #120228 and #126374."
- gates: [UpgradeAddonsBeforeControlPlane]
  added: '1.28'
  evidence: "The note of #117660."
- gates: [ControlPlaneKubeletLocalMode]
  steps: [{ in: '1.35', stage: stable, on: true }]
  evidence: "The note of #134106."
- gates: [NodeLocalCRISocket]
  steps: [{ in: '1.36', stage: stable, on: true }]
  evidence: "The note of #135742."
- gates: [PublicKeysECDSA]
  removed: '1.37'
  evidence: "The note of #136016."
