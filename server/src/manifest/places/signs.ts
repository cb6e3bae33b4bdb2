const SIGNS =
  /featureGates|feature[-_]gates|[eE]xtra(?:Args|Config)|(?:apiserver|manager|scheduler|proxy|kubelet)-arg|kube(?:let|adm)?_[a-z]|inlineManifests|\/(?:machine|cluster)\/|\bexpr["']?\s*:|\bpatch(?:es)?(?:StrategicMerge|Json6902)?["']?\s*:|kubelet|kubeadm/;

/** False when text without an `apiVersion` cannot be any of the table's files, so that it need not be parsed. */
export function mayHoldPlace(text: string): boolean {
  return SIGNS.test(text);
}
