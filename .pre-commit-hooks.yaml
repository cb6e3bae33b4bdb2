- id: kube-changelog
  name: kube-changelog
  description: Check Kubernetes manifests for what the target release removes, deprecates or drops.
  entry: kube-changelog check
  language: node
  files: '(\.(ya?ml|json)|/(default|sysconfig)/kubelet|kubeadm-flags\.env)$'
  require_serial: true
