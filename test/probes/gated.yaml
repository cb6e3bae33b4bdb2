# Fields and values behind a gate. `failsLater`: the object is stored, and what is made of it lacks the feature or fails.

startup-probe: { base: container, with: { startupProbe: { tcpSocket: { port: 80 } } } }
probe-grace-period:
  base: container
  with: { livenessProbe: { tcpSocket: { port: 80 }, terminationGracePeriodSeconds: 5 } }
grpc-readiness: { base: container, with: { readinessProbe: { grpc: { port: 9000 } } }, failsLater: true }
grpc-in-template:
  { base: template, with: { spec: { containers: [{ startupProbe: { grpc: { port: 9000 } } }] } }, failsLater: true }
run-as-user-name: { base: container, with: { securityContext: { windowsOptions: { runAsUserName: guest } } } }
host-process-false: { base: container, with: { securityContext: { windowsOptions: { hostProcess: false } } } }
proc-mount-default: { base: container, with: { securityContext: { procMount: Default } }, quiet: true }
proc-mount-unmasked:
  base: podSpec
  with: { hostUsers: false, containers: [{ securityContext: { procMount: Unmasked } }] }
stop-signal: { base: podSpec, with: { os: { name: linux }, containers: [{ lifecycle: { stopSignal: SIGUSR1 } }] } }
post-start-sleep: { base: container, with: { lifecycle: { postStart: { sleep: { seconds: 3 } } } } }
sleep-zero: { base: container, with: { lifecycle: { preStop: { sleep: { seconds: 0 } } } } }
sctp-container-port: { base: container, with: { ports: [{ containerPort: 9, protocol: SCTP }] } }
env-name-with-colon: { base: container, with: { env: [{ name: 'Logging:Level', value: debug }] } }
env-name-with-dots: { base: container, with: { env: [{ name: logging.level-1, value: debug }] }, quiet: true }
env-prefix-with-digit: { base: container, with: { envFrom: [{ prefix: 1_, configMapRef: { name: settings } }] } }
env-name-in-stateful-set:
  base: StatefulSet
  with: { template: { spec: { containers: [{ env: [{ name: 2FA, value: 'on' }] }] } } }
  failsLater: true
env-from-file:
  base: podSpec
  with:
    volumes: [{ name: data, emptyDir: {} }]
    containers: [{ env: [{ name: A, valueFrom: { fileKeyRef: { volumeName: data, path: a.env, key: A } } }] }]
env-host-ips: { base: container, with: { env: [{ name: A, valueFrom: { fieldRef: { fieldPath: status.hostIPs } } }] } }
env-huge-pages:
  base: container
  with: { env: [{ name: A, valueFrom: { resourceFieldRef: { resource: limits.hugepages-2Mi } } }] }
resize-policy: { base: container, with: { resizePolicy: [{ resourceName: cpu, restartPolicy: NotRequired }] } }
container-restart-policy: { base: container, with: { restartPolicy: Never } }
sidecar: { base: podSpec, with: { initContainers: [{ name: side, image: side, restartPolicy: Always }] } }
init-container-never: { base: podSpec, with: { initContainers: [{ name: once, image: once, restartPolicy: Never }] } }
restart-rules:
  base: container
  with: { restartPolicy: Never, restartPolicyRules: [{ action: Restart, exitCodes: { operator: In, values: [3] } }] }
restart-all-containers:
  base: container
  with:
    restartPolicy: Never
    restartPolicyRules: [{ action: RestartAllContainers, exitCodes: { operator: In, values: [3] } }]
recursive-read-only:
  base: podSpec
  with:
    volumes: [{ name: data, emptyDir: {} }]
    containers: [{ volumeMounts: [{ name: data, mountPath: /data, readOnly: true, recursiveReadOnly: Enabled }] }]
sub-path-expr:
  base: podSpec
  with:
    volumes: [{ name: data, emptyDir: {} }]
    containers: [{ volumeMounts: [{ name: data, mountPath: /data, subPathExpr: logs }] }]
  quiet: true
app-armor-field: { base: container, with: { securityContext: { appArmorProfile: { type: RuntimeDefault } } } }
seccomp-field: { base: podSpec, with: { securityContext: { seccompProfile: { type: RuntimeDefault } } } }
fs-group-change-policy: { base: podSpec, with: { securityContext: { fsGroupChangePolicy: OnRootMismatch } } }
selinux-change-policy: { base: podSpec, with: { securityContext: { seLinuxChangePolicy: Recursive } } }
selinux-mount-option: { base: podSpec, with: { securityContext: { seLinuxChangePolicy: MountOption } } }
supplemental-groups-policy: { base: podSpec, with: { securityContext: { supplementalGroupsPolicy: Merge } } }
hostname-as-fqdn: { base: podSpec, with: { setHostnameAsFQDN: true } }
hostname-override: { base: podSpec, with: { hostnameOverride: other } }
host-users-true: { base: podSpec, with: { hostUsers: true } }
user-namespace-on-host-network: { base: podSpec, with: { hostUsers: false, hostNetwork: true } }
preemption-policy: { base: podSpec, with: { preemptionPolicy: Never } }
pod-overhead: { base: podSpec, with: { overhead: { cpu: 100m } } }
pod-os: { base: podSpec, with: { os: { name: linux } } }
scheduling-gates: { base: podSpec, with: { schedulingGates: [{ name: example.com/wait }] } }
pod-resources: { base: template, with: { spec: { resources: { limits: { cpu: '1' } } } } }
resource-claim: { base: podSpec, with: { resourceClaims: [{ name: gpu, resourceClaimName: gpu }] } }
resource-claim-request:
  base: podSpec
  with:
    resourceClaims: [{ name: gpu, resourceClaimName: gpu }]
    containers: [{ resources: { claims: [{ name: gpu, request: first }] } }]
toleration-greater-than:
  base: podSpec
  with: { tolerations: [{ key: example.com/level, operator: Gt, value: '3', effect: NoSchedule }] }
six-search-domains: { base: podSpec, with: { dnsConfig: { searches: [a, b, c, d, e, f] } }, quiet: true }
seven-search-domains: { base: podSpec, with: { dnsConfig: { searches: [a, b, c, d, e, f, g] } } }
search-underscore: { base: podSpec, with: { dnsConfig: { searches: [_tcp.example.com] } } }
search-dot: { base: podSpec, with: { dnsConfig: { searches: [.] } } }
topology-spread:
  base: podSpec
  with:
    topologySpreadConstraints:
      - &spread {
          maxSkew: 1,
          topologyKey: rack,
          whenUnsatisfiable: DoNotSchedule,
          labelSelector: { matchLabels: { a: b } },
        }
spread-min-domains: { base: podSpec, with: { topologySpreadConstraints: [{ <<: *spread, minDomains: 2 }] } }
spread-taints-policy: { base: podSpec, with: { topologySpreadConstraints: [{ <<: *spread, nodeTaintsPolicy: Honor }] } }
spread-label-keys: { base: podSpec, with: { topologySpreadConstraints: [{ <<: *spread, matchLabelKeys: [hash] }] } }
affinity-mismatch-keys:
  base: template
  with:
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - { topologyKey: rack, labelSelector: { matchLabels: { a: b } }, mismatchLabelKeys: [tenant] }
affinity-all-namespaces:
  base: podSpec
  with:
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - { topologyKey: rack, labelSelector: { matchLabels: { a: b } }, namespaceSelector: {} }
generic-ephemeral-volume:
  base: volume
  with:
    ephemeral:
      volumeClaimTemplate: { spec: &claim { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } } }
ephemeral-once-pod:
  base: volume
  with: { ephemeral: { volumeClaimTemplate: { spec: { <<: *claim, accessModes: [ReadWriteOncePod] } } } }
ephemeral-attributes-class:
  base: volume
  with: { ephemeral: { volumeClaimTemplate: { spec: { <<: *claim, volumeAttributesClassName: fast } } } }
  failsLater: true
inline-csi: { base: volume, with: { csi: { driver: probe.example.com } }, quiet: true }
image-volume: { base: volume, with: { image: { reference: example.invalid/model:1 } } }
sized-huge-pages-medium: { base: volume, with: { emptyDir: { medium: HugePages-2Mi } } }
pod-certificate:
  base: volume
  with:
    projected:
      sources: [{ podCertificate: { signerName: example.com/a, keyType: ED25519, credentialBundlePath: a.pem } }]
trust-bundle: { base: volume, with: { projected: { sources: [{ clusterTrustBundle: { name: roots, path: a.pem } }] } } }

daemon-set-surge: { base: DaemonSet, with: { updateStrategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } } }
daemon-set-surge-zero:
  { base: DaemonSet, with: { updateStrategy: { rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } } } }
stateful-set-ordinals: { base: StatefulSet, with: { ordinals: { start: 1 } } }
stateful-set-ready-seconds: { base: StatefulSet, with: { minReadySeconds: 5 } }
stateful-set-retention: { base: StatefulSet, with: { persistentVolumeClaimRetentionPolicy: { whenScaled: Delete } } }
stateful-set-max-unavailable:
  base: StatefulSet
  with: { updateStrategy: { type: RollingUpdate, rollingUpdate: { maxUnavailable: 2 } } }
stateful-set-recreate: { base: StatefulSet, with: { updateStrategy: { type: Recreate } } }
stateful-set-once-pod:
  base: StatefulSet
  with: { volumeClaimTemplates: [{ metadata: { name: data }, spec: { <<: *claim, accessModes: [ReadWriteOncePod] } }] }
  failsLater: true
job-ttl: { base: Job, with: { ttlSecondsAfterFinished: 0 } }
job-suspend: { base: Job, with: { suspend: true } }
job-replacement-policy: { base: Job, with: { podReplacementPolicy: Failed } }
job-managed-by: { base: Job, with: { managedBy: example.com/queue } }
job-success-policy:
  base: Job
  with: { completionMode: Indexed, completions: 2, successPolicy: { rules: [{ succeededCount: 1 }] } }
job-fail-index:
  base: Job
  with:
    completionMode: Indexed
    completions: 2
    backoffLimitPerIndex: 1
    maxFailedIndexes: 1
    podFailurePolicy: { rules: [{ action: FailIndex, onExitCodes: { operator: In, values: [3] } }] }
cron-job-time-zone: { base: CronJob, with: { timeZone: Etc/UTC } }
beta-cron-job-time-zone: { base: betaCronJob, with: { timeZone: Etc/UTC } }
cron-job-managed-by: { base: CronJob, with: { jobTemplate: { spec: { managedBy: example.com/q } } }, failsLater: true }
cron-job-pod-field: { base: CronJob, with: { jobTemplate: { spec: { template: { spec: { hostUsers: false } } } } } }
autoscaler-container-metric:
  base: HorizontalPodAutoscaler
  with: &containerMetric
    metrics:
      - type: ContainerResource
        containerResource: { name: cpu, container: app, target: { type: Utilization, averageUtilization: 60 } }
beta-autoscaler-container-metric: { base: betaAutoscaler, with: *containerMetric }
beta-autoscaler-to-zero:
  base: betaAutoscaler
  with:
    minReplicas: 0
    metrics: [{ type: External, external: { metric: { name: queue }, target: { type: Value, value: '5' } } }]
autoscaler-tolerance: { base: HorizontalPodAutoscaler, with: { behavior: { scaleDown: { tolerance: 50m } } } }
disruption-budget-policy:
  base: object
  with:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    spec: { maxUnavailable: 1, selector: { matchLabels: { a: b } }, unhealthyPodEvictionPolicy: AlwaysAllow }

service-app-protocol: { base: serviceSpec, with: { ports: [{ appProtocol: http }] } }
service-sctp: { base: serviceSpec, with: { ports: [{ protocol: SCTP }] } }
service-ip-family: { base: serviceSpec, with: { ipFamily: IPv4 } }
service-ip-family-policy: { base: serviceSpec, with: { ipFamilyPolicy: PreferDualStack } }
service-ip-families: { base: serviceSpec, with: { ipFamilies: [IPv4] } }
service-balancer-class: { base: serviceSpec, with: { type: LoadBalancer, loadBalancerClass: example.com/lb } }
service-no-node-ports: { base: serviceSpec, with: { type: LoadBalancer, allocateLoadBalancerNodePorts: false } }
service-mixed-balancer:
  base: serviceSpec
  with: { type: LoadBalancer, ports: [{ port: 53 }, { name: udp, port: 53, protocol: UDP }] }
service-mixed-cluster-ip:
  base: serviceSpec
  with: { ports: [{ port: 53 }, { name: udp, port: 53, protocol: UDP }] }
  quiet: true
service-prefer-close: { base: serviceSpec, with: { trafficDistribution: PreferClose } }
service-prefer-same-zone: { base: serviceSpec, with: { trafficDistribution: PreferSameZone } }
service-name-with-digit: { base: Service, with: { metadata: { name: 3scale } } }
pod-name-with-digit: { base: Pod, with: { metadata: { name: 3scale } }, quiet: true }
endpoints-app-protocol:
  base: object
  with:
    apiVersion: v1
    kind: Endpoints
    subsets: [{ addresses: [{ ip: 10.0.0.1 }], ports: [{ port: 80, appProtocol: http }] }]
slice-terminating: { base: EndpointSlice, with: { conditions: { serving: true, terminating: true } } }
slice-node-hints: { base: EndpointSlice, with: { hints: { forNodes: [{ name: probe }] } } }
slice-zone-hints: { base: EndpointSlice, with: { hints: { forZones: [{ name: a }] } } }
beta-slice-node-name: { base: betaEndpointSlice, with: { nodeName: probe } }
beta-slice-serving: { base: betaEndpointSlice, with: { conditions: { serving: true } } }
ingress-class-namespaced:
  base: object
  with:
    apiVersion: networking.k8s.io/v1
    kind: IngressClass
    spec:
      controller: example.com/ingress
      parameters: { apiGroup: example.com, kind: Settings, name: a, scope: Namespace, namespace: default }
network-policy-sctp:
  base: object
  with:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    spec: { podSelector: {}, ingress: [{ ports: [{ port: 9, protocol: SCTP }] }] }

claim-data-source-ref:
  base: PersistentVolumeClaim
  with: { dataSourceRef: { apiGroup: example.com, kind: Backup, name: nightly } }
claim-from-other-namespace:
  base: PersistentVolumeClaim
  with: { dataSourceRef: { kind: PersistentVolumeClaim, name: golden, namespace: images } }
claim-from-snapshot:
  base: PersistentVolumeClaim
  with: { dataSource: { apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly } }
volume-once-pod:
  { base: volumeSpec, with: { accessModes: [ReadWriteOncePod], csi: &csi { driver: a.example, volumeHandle: a } } }
volume-attributes-class: { base: volumeSpec, with: { csi: *csi, volumeAttributesClassName: fast } }
volume-node-expand-secret:
  base: volumeSpec
  with: { csi: { <<: *csi, nodeExpandSecretRef: { name: a, namespace: default } } }
driver-capacity: { base: CSIDriver, with: { storageCapacity: true } }
driver-fs-group-policy: { base: CSIDriver, with: { fsGroupPolicy: File } }
driver-token-requests: { base: CSIDriver, with: { tokenRequests: [{ audience: vault }], requiresRepublish: true } }
driver-allocatable-period: { base: CSIDriver, with: { nodeAllocatableUpdatePeriodSeconds: 60 } }
immutable-config-map: { base: object, with: { apiVersion: v1, kind: ConfigMap, immutable: true } }
immutable-secret: { base: object, with: { apiVersion: v1, kind: Secret, immutable: true } }
priority-class-never:
  base: object
  with: { apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, value: 10, preemptionPolicy: Never }
runtime-class-overhead:
  base: object
  with: { apiVersion: node.k8s.io/v1beta1, kind: RuntimeClass, handler: kata, overhead: { podFixed: { cpu: 100m } } }
quota-cross-namespace-scope:
  base: object
  with: { apiVersion: v1, kind: ResourceQuota, spec: { hard: { pods: '0' }, scopes: [CrossNamespacePodAffinity] } }
quota-attributes-class-scope:
  base: object
  with:
    apiVersion: v1
    kind: ResourceQuota
    spec:
      hard: { persistentvolumeclaims: '3' }
      scopeSelector: { matchExpressions: [{ scopeName: VolumeAttributesClass, operator: In, values: [fast] }] }
priority-level-zero-shares:
  base: object
  with:
    apiVersion: flowcontrol.apiserver.k8s.io/v1
    kind: PriorityLevelConfiguration
    spec: { type: Limited, limited: { nominalConcurrencyShares: 0, limitResponse: { type: Reject } } }

crd-nested-rule:
  base: crdVersion
  with:
    schema:
      openAPIV3Schema:
        properties:
          sizes: { type: array, maxItems: 9, items: { type: integer, x-kubernetes-validations: [{ rule: self > 0 }] } }
crd-optional-old-self:
  base: crdVersion
  with:
    schema:
      openAPIV3Schema:
        properties:
          size:
            type: integer
            x-kubernetes-validations: [{ rule: '!oldSelf.hasValue() || self > 0', optionalOldSelf: true }]
crd-selectable-fields: { base: crdVersion, with: { selectableFields: [{ jsonPath: .colour }] } }
webhook-match-conditions: { base: webhook, with: { matchConditions: [{ name: always, expression: 'true' }] } }

claim-admin-access-off: { base: deviceRequest, with: { exactly: { deviceClassName: gpu, adminAccess: false } } }
claim-first-available: { base: deviceRequest, with: { firstAvailable: [{ name: big, deviceClassName: gpu }] } }
claim-tolerations:
  base: deviceRequest
  with: { exactly: { deviceClassName: gpu, tolerations: [{ key: hot, operator: Exists }] } }
claim-capacity:
  { base: deviceRequest, with: { exactly: { deviceClassName: gpu, capacity: { requests: { memory: 1Gi } } } } }
slice-taints: { base: ResourceSlice, with: { devices: [{ taints: [{ key: hot, effect: NoSchedule }] }] } }
slice-counters:
  { base: ResourceSlice, with: { sharedCounters: [{ name: card, counters: { memory: { value: 1Gi } } }] } }
slice-shared-device: { base: ResourceSlice, with: { devices: [{ allowMultipleAllocations: true }] } }
slice-binding-conditions:
  base: ResourceSlice
  with: { devices: [{ bindingConditions: [Attached], bindingFailureConditions: [Failed] }] }
device-class-extended-resource:
  base: object
  with: { apiVersion: resource.k8s.io/v1, kind: DeviceClass, spec: { extendedResourceName: example.com/gpu } }
lease-strategy:
  base: object
  with:
    apiVersion: coordination.k8s.io/v1
    kind: Lease
    spec: { strategy: OldestEmulationVersion, preferredHolder: second }
attachment-inline-volume:
  base: object
  with:
    apiVersion: storage.k8s.io/v1
    kind: VolumeAttachment
    spec:
      attacher: a.example
      nodeName: probe
      source: { inlineVolumeSpec: { accessModes: [ReadWriteOnce], csi: *csi } }
security-policy-ephemeral:
  base: object
  with:
    apiVersion: policy/v1beta1
    kind: PodSecurityPolicy
    spec: &policy
      volumes: [ephemeral]
      fsGroup: { rule: RunAsAny }
      runAsUser: { rule: RunAsAny }
      seLinux: { rule: RunAsAny }
      supplementalGroups: { rule: RunAsAny }
security-policy-proc-mount:
  base: object
  with:
    apiVersion: policy/v1beta1
    kind: PodSecurityPolicy
    spec: { <<: *policy, volumes: [secret], allowedProcMountTypes: [Unmasked] }
autoscaler-from-one:
  base: object
  with:
    apiVersion: autoscaling/v1
    kind: HorizontalPodAutoscaler
    spec: { minReplicas: 1, maxReplicas: 2, scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: probe } }
  quiet: true
supplemental-groups: { base: podSpec, with: { securityContext: { supplementalGroups: [9] } }, quiet: true }
toleration-exists: { base: podSpec, with: { tolerations: [{ operator: Exists }] }, quiet: true }
huge-page-limit:
  base: container
  with: { resources: { limits: { cpu: '1', hugepages-2Mi: 2Mi } } }
  quiet: true
failure-policy-on-disruption:
  base: Job
  with:
    { podFailurePolicy: { rules: [{ action: Ignore, onPodConditions: [{ type: DisruptionTarget, status: 'True' }] }] } }
stateful-set-sleep:
  base: StatefulSet
  with: { template: { spec: { containers: [{ lifecycle: { preStop: { sleep: { seconds: 5 } } } }] } } }
  failsLater: true
stateful-set-container-restart:
  base: StatefulSet
  with: { template: { spec: { containers: [{ restartPolicy: Always }] } } }
  failsLater: true
