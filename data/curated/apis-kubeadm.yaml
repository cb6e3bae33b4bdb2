# kubeadm's configuration versions. Their dates are in apis-events.yaml, and their fields come from the reference pages.

- version: v1beta1
  kinds: [ClusterConfiguration, InitConfiguration, JoinConfiguration]
  evidence: The kinds that v1beta2 inherited. No page describes their fields.
- version: v1beta2
  kinds: [ClusterConfiguration, InitConfiguration, JoinConfiguration]
  evidence: The resource types of its reference page, less ClusterStatus, which kubeadm writes itself.
- version: v1beta3
  kinds: [ClusterConfiguration, InitConfiguration, JoinConfiguration]
  evidence: The resource types of its reference page.
- version: v1beta4
  kinds: [ClusterConfiguration, InitConfiguration, JoinConfiguration, ResetConfiguration, UpgradeConfiguration]
  fields:
    kubeadm/v1beta4.UpgradePlanConfiguration.etcdUpgrade: { version: '1.33', prs: [130023] }
    kubeadm/v1beta4.ExternalEtcd.httpEndpoints: { version: '1.35', prs: [134890] }
  evidence: The resource types of its reference page. Each field is named by the note of its pull request.
