# What neither the Go types nor the recordings say about an API. In `apis`, `*` stands for any text.

- apis: [certificates.k8s.io/*/ClusterTrustBundle]
  gates: [ClusterTrustBundle]
  evidence: &gated kube-apiserver 1.34 leaves it out of discovery when every API is on and the gates are at their defaults.
- { apis: [certificates.k8s.io/*/PodCertificateRequest], gates: [PodCertificateRequest], evidence: *gated }
- { apis: [storagemigration.k8s.io/*], gates: [StorageVersionMigrator], evidence: *gated }

- apis: [apiserver.k8s.io/*/AdmissionConfiguration]
  movesTo: apiserver.config.k8s.io/AdmissionConfiguration
  evidence: The note of pull request 85098 (1.17) promotes it under the new group.
- apis: [apiserver.config.k8s.io/v1alpha1/WebhookAdmission]
  movesTo: apiserver.config.k8s.io/WebhookAdmissionConfiguration
  evidence: The note of pull request 137379 (1.36) names the successor.
- apis: [resourcequota.admission.k8s.io/*]
  movesTo: apiserver.config.k8s.io/ResourceQuotaConfiguration
  evidence: The note of pull request 85099 (1.17) promotes it under the new group and kind.

- apis: ['*/PodSecurityPolicy']
  shortNames: [psp]
  evidence: Listed by `kubectl api-resources` until 1.24.
- apis: [v1/ComponentStatus]
  shortNames: [cs]
  evidence: &listed Listed by `kubectl api-resources` against kube-apiserver 1.34.
- { apis: ['*/ConfigMap'], shortNames: [cm], evidence: *listed }
- { apis: ['*/Endpoints'], shortNames: [ep], evidence: *listed }
- { apis: ['*/Event'], shortNames: [ev], evidence: *listed }
- { apis: ['*/LimitRange'], shortNames: [limits], evidence: *listed }
- { apis: ['*/Namespace'], shortNames: [ns], evidence: *listed }
- { apis: ['*/Node'], shortNames: [no], evidence: *listed }
- { apis: ['*/PersistentVolumeClaim'], shortNames: [pvc], evidence: *listed }
- { apis: ['*/PersistentVolume'], shortNames: [pv], evidence: *listed }
- { apis: ['*/Pod'], shortNames: [po], evidence: *listed }
- { apis: ['*/ReplicationController'], shortNames: [rc], evidence: *listed }
- { apis: ['*/ResourceQuota'], shortNames: [quota], evidence: *listed }
- { apis: ['*/ServiceAccount'], shortNames: [sa], evidence: *listed }
- { apis: ['*/Service'], shortNames: [svc], evidence: *listed }
- { apis: ['*/CustomResourceDefinition'], shortNames: [crd, crds], evidence: *listed }
- { apis: ['*/DaemonSet'], shortNames: [ds], evidence: *listed }
- { apis: ['*/Deployment'], shortNames: [deploy], evidence: *listed }
- { apis: ['*/ReplicaSet'], shortNames: [rs], evidence: *listed }
- { apis: ['*/StatefulSet'], shortNames: [sts], evidence: *listed }
- { apis: ['*/HorizontalPodAutoscaler'], shortNames: [hpa], evidence: *listed }
- { apis: ['*/CronJob'], shortNames: [cj], evidence: *listed }
- { apis: ['*/CertificateSigningRequest'], shortNames: [csr], evidence: *listed }
- { apis: ['*/Ingress'], shortNames: [ing], evidence: *listed }
- { apis: ['*/IPAddress'], shortNames: [ip], evidence: *listed }
- { apis: ['*/NetworkPolicy'], shortNames: [netpol], evidence: *listed }
- { apis: ['*/PodDisruptionBudget'], shortNames: [pdb], evidence: *listed }
- { apis: ['*/PriorityClass'], shortNames: [pc], evidence: *listed }
- { apis: ['*/StorageClass'], shortNames: [sc], evidence: *listed }
- { apis: ['*/VolumeAttributesClass'], shortNames: [vac], evidence: *listed }
