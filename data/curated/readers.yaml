# How carefully each program reads its input. A record named after a kind wins over its component's.

- names: [kubelet, kube-proxy]
  unknownFields: ignored
  evidence: Both decode their file strictly, and on failure log the error and decode it again leniently.
- names: kubeadm
  unknownFields: ignored
  evidence: kubeadm prints a warning for each unknown field and goes on; only `kubeadm config validate` fails.
- names: kube-scheduler
  unknownFields: refused
  evidence: The scheduler's codecs are strict, with no lenient fallback from v1alpha2 on.
- names: [AuthenticationConfiguration, AuthorizationConfiguration, CredentialProviderConfig]
  unknownFields: refused
  evidence: Their loaders build their codecs with strict decoding and have no fallback.
- names: StatefulSet
  templatesUncheckedUntil: '1.33'
  evidence: Real servers store a StatefulSet whose template no Pod could have, up to 1.33; pull request 131790 ends that.
