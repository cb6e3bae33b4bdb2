# Changes to flags that the recordings of real binaries cannot date, or did not try. Model-written.
# Each of added, deprecated, undeprecated, dead and removed gives the release (`in`), the pull request, and `earliest`
# where the release is in doubt. A real binary still wins over a record here.

# Notes that do not name the flag, or not in a way that a rule can read.
- components: [kube-apiserver, kube-controller-manager, kube-scheduler, kubelet, kube-proxy]
  flags:
    - add-dir-header
    - alsologtostderr
    - log-backtrace-at
    - log-dir
    - log-file
    - log-file-max-size
    - logtostderr
    - one-output
    - skip-headers
    - skip-log-headers
    - stderrthreshold
  deprecated: { in: '1.23', pr: 105042 }
  removed: { in: '1.26', pr: 112120 }
  evidence: The notes speak of the klog flags as a group.
- components: [kubelet]
  flags: [provider-id]
  undeprecated: { in: '1.28', pr: 116530 }
  evidence: The note takes the deprecation back, which the reference page of 1.28 still shows.
- components: [kube-apiserver]
  flags: [insecure-port, port]
  dead: { in: '1.20', pr: 95856 }
  evidence: The note removes insecure serving, after which only the value 0 is accepted.
- components: [kube-apiserver]
  flags: [apiserver-count]
  deprecated: { in: '1.24', pr: 108062 }
  evidence: The note calls the flag --master-count.
- components: [kube-apiserver]
  flags: [target-ram-mb]
  deprecated: { in: '1.19', pr: 91818 }
  evidence: The note misspells the flag.
- components: [kube-apiserver]
  flags: [ssh-keyfile]
  removed: { in: '1.22', pr: 102297 }
  evidence: The note misspells the flag.
- components: [kube-apiserver]
  flags: [basic-auth-file]
  removed: { in: '1.19', pr: 89069 }
  evidence: The note of the removal.
- components: [kubelet]
  flags: [redirect-container-streaming]
  dead: { in: '1.20', pr: 95935 }
  evidence: The note says that it no longer works.

# After the last recording.
- components: [kubelet]
  flags: [pod-infra-container-image]
  removed: { in: '1.35', pr: 133779 }
  evidence: The note of the removal.
- components: [kube-apiserver, kube-controller-manager, kube-scheduler]
  flags: [min-compatibility-version]
  added: { in: '1.35', pr: 133980 }
  evidence: The note names the three components, and their 1.34.3 binaries refuse it.
- components: [kube-controller-manager]
  flags: [concurrent-device-taint-eviction-syncs, controller-shutdown-timeout]
  added: { in: '1.35' }
  evidence: The reference page of 1.35 has them, and the 1.34.3 binary refuses them.
- components: [kube-controller-manager]
  flags: [concurrent-resourceclaim-syncs]
  added: { in: '1.36', pr: 134701 }
  evidence: The note of the addition.
- components: [kube-apiserver]
  flags: [tls-curve-preferences]
  added: { in: '1.36', pr: 137115 }
  evidence: The note of the addition names no component; the flag is among the serving options of kubernetes/apiserver.
- components: [kube-controller-manager]
  flags: [concurrent-disruption-syncs]
  added: { in: '1.37', pr: 140014 }
  evidence: The note of the addition.
- components: [kube-controller-manager]
  flags: [concurrent-service-syncs]
  removed: { in: '1.37', pr: 138002 }
  evidence: The note of the removal.
- components: [kube-apiserver]
  flags: [enable-logs-handler]
  undeprecated: { in: '1.37', pr: 138915 }
  evidence: The note takes the deprecation back.
- components: [kubelet]
  flags:
    - application-metrics-count-limit
    - boot-id-file
    - container-hints
    - containerd
    - containerd-namespace
    - enable-load-reader
    - event-storage-age-limit
    - event-storage-event-limit
    - global-housekeeping-interval
    - log-cadvisor-usage
    - machine-id-file
    - storage-driver-buffer-duration
    - storage-driver-db
    - storage-driver-host
    - storage-driver-password
    - storage-driver-secure
    - storage-driver-table
    - storage-driver-user
  removed: { in: '1.37', pr: 139870 }
  evidence: The note lists the cAdvisor flags that the kubelet now refuses.

# Hidden flags that the recordings did not try. Each was given to the 14 recorded binaries, with --help.
- components: [kube-proxy]
  flags: [cleanup-ipvs]
  deprecated: { in: '1.17', pr: 83832 }
  removed: { in: '1.21', pr: 97336 }
  evidence: Accepted up to 1.20.3, refused from 1.21.2.
- components: [kube-apiserver, kube-controller-manager]
  flags: [cloud-provider-gce-lb-src-cidrs]
  removed: { in: '1.31' }
  evidence: Accepted up to 1.30.3, refused from 1.31.4.
- components: [kubelet]
  flags: [experimental-dockershim-root-directory]
  removed: { in: '1.24', pr: 106907 }
  evidence: Accepted up to 1.23.6, refused from 1.24.3.

# Flags of older reference pages that left before the first recording.
- components: [kube-apiserver]
  flags:
    - authorization-rbac-super-user
    - experimental-bootstrap-token-auth
    - experimental-keystone-ca-file
    - experimental-keystone-url
    - insecure-allow-any-token
    - long-running-request-regexp
  refusedBy: '1.17'
  evidence: The 1.17.5 binary refuses them.
- components: [kube-controller-manager]
  flags:
    - daemonset-lookup-cache-size
    - replicaset-lookup-cache-size
    - replication-controller-lookup-cache-size
    - service-sync-period
  refusedBy: '1.17'
  evidence: The 1.17.5 binary refuses them.
- components: [kubelet]
  flags:
    - containerized
    - docker-disable-shared-pid
    - docker-exec-handler
    - enable-custom-metrics
    - experimental-allowed-unsafe-sysctls
    - experimental-cgroups-per-qos
    - experimental-cri
    - experimental-fail-swap-on
    - experimental-nvidia-gpus
    - experimental-qos-reserved
    - google-json-key
    - host-ipc-sources
    - host-network-sources
    - host-pid-sources
    - init-config-dir
    - low-diskspace-threshold-mb
    - network-plugin-dir
    - outofdisk-transition-frequency
    - reconcile-cidr
    - rkt-api-endpoint
    - rkt-path
  refusedBy: '1.17'
  evidence: The 1.17.5 binary refuses them.

# Successors that take the same value, where no message of a binary names one.
- components: [kubelet]
  flags: [experimental-kernel-memcg-notification]
  replacement: --kernel-memcg-notification
  evidence: The same switch lost its prefix in 1.19; the recordings have both from 1.20 to 1.24.
