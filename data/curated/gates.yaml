# Corrections to the gates that the components share. Model-written. A real binary still wins over a record here.
#   added, removed  the first release with the gate, and the first without it
#   steps           its stage, default or lock from a release on
#   aliases         wrong names that the notes use

# Locks. The website marks few, and these gates left before the next recorded binary.
- gates:
    - CSIMigrationvSphere
    - DelegateFSGroupToCSIDriver
    - DevicePlugins
    - EndpointSliceTerminatingCondition
    - JobTrackingWithFinalizers
    - KubeletCredentialProviders
    - MixedProtocolLBService
    - ServiceIPStaticSubrange
    - ServiceInternalTrafficPolicy
    - WindowsHostProcessContainers
  steps: [{ in: '1.26', locked: true }]
  evidence: Locked in pkg/features/kube_features.go of 1.27, each with its removal planned from its graduation in 1.26.
- gates:
    - CronJobTimeZone
    - DownwardAPIHugePages
    - GRPCContainerProbe
    - JobMutableNodeSchedulingDirectives
    - LegacyServiceAccountTokenNoAutoGeneration
    - SeccompDefault
    - TopologyManager
  steps: [{ in: '1.27', locked: true }]
  evidence: Locked in pkg/features/kube_features.go of 1.27.
- gates: [ExperimentalHostUserNamespaceDefaulting, ProbeTerminationGracePeriod, RetroactiveDefaultStorageClass]
  steps: [{ in: '1.28', locked: true }]
  evidence: Locked in pkg/features/kube_features.go of 1.28.
- gates: [ExecProbeTimeout, JobManagedBy]
  steps: [{ in: '1.35', locked: true }]
  evidence: "The notes of #134635 and #135080 say that they are locked."

# Arrivals and stages.
- gates: [AllBeta]
  added: '1.17'
  unlisted: true
  evidence: "The note of #84304."
- gates: [AllowServiceExternalIPs]
  earliest: '1.35'
  added: '1.37'
  evidence: The 1.34 binary lacks it. The versioned list of 1.37 has it, with no version but the placeholder 1.0.
- gates: [APIPriorityAndFairness]
  added: '1.17'
  evidence: '#85260 gave RequestManagement this name, and the 1.17 binary has it.'
- gates: [ConsistentHTTPGetHandlers]
  added: '1.26'
  evidence: "The note of #86139, in 1.26. The 1.25 binary refuses it."
- gates: [NewVolumeManagerReconstruction]
  added: '1.27'
  evidence: "The note of #115268."
- gates: [DefaultIngressClass]
  steps: [{ in: '1.19', stage: stable }]
  evidence: "The note of #91957."
- gates: [SchedulerAsyncAPICalls]
  steps: [{ in: '1.35', on: true }, { in: '1.36', on: false }]
  evidence: "#135059 turned it on for 1.35.0, as the reference pages show. #135903 turned it off in 1.36."
- gates: [CSIInlineVolume]
  added: '1.14'
  evidence: The reference pages of 1.14 list it and those of 1.13 do not.
- gates: [RunAsGroup]
  added: '1.10'
  evidence: The reference pages of 1.10 list it and those of 1.9 do not.
- gates: [VolumeSubpathEnvExpansion]
  added: '1.11'
  evidence: The reference pages of 1.11 list it and those of 1.10 do not.

# Removals and renames.
- gates: [ExperimentalCriticalPodAnnotation]
  removed: '1.16'
  evidence: '#80342 removed the annotation in 1.16, and the reference pages of 1.16 no longer list the gate.'
- gates: [RootCAConfigMap]
  added: '1.20'
  steps: [{ in: '1.20', stage: beta, on: true }]
  evidence: '#96197 split it from BoundServiceAccountTokenVolume, whose history its page repeats.'
- gates: [DefaultIngressClass]
  removed: '1.20'
  evidence: 'The note of #91957 plans it for 1.20, and the 1.20 binary refuses it.'
- gates: [ResourceLimitsPriorityFunction]
  removed: '1.19'
  evidence: 'The note of #91883.'
- gates: [ProbeHostPodSecurityStandards]
  earliest: '1.35'
  removed: '1.37'
  evidence: The 1.34 binary has it, and the versioned list at the code freeze of 1.37 does not.
- gates: [RequestManagement]
  renamedTo: APIPriorityAndFairness
  evidence: "The note of #85260."
- gates: [csiMigrationRBD]
  renamedTo: CSIMigrationRBD
  evidence: "The note of #107554."
- gates: [UserNamespacesStatelessPodsSupport]
  removed: '1.28'
  renamedTo: UserNamespacesSupport
  evidence: "The note of #118691, and pkg/features/kube_features.go of 1.28."
- gates: [DebugContainers]
  removed: '1.16'
  renamedTo: EphemeralContainers
  evidence: The reference pages of 1.16 list EphemeralContainers in its place.

# Registered by client-go, by the logging library or by the gate library itself.
- gates:
    - AllAlpha
    - ClientsAllowCBOR
    - ClientsPreferCBOR
    - ContextualLogging
    - InOrderInformers
    - InOrderInformersBatchProcess
    - InformerResourceVersion
    - LoggingAlphaOptions
    - LoggingBetaOptions
    - WatchListClient
  unlisted: true
  evidence: They are declared outside the feature packages from which upstream's versioned list is made.

- gates: [AtomicFIFO, ClientsAllowCARotation, ClientsAllowTLSCacheGC, UnlockWhileProcessingFIFO]
  added: '1.36'
  steps: [{ in: '1.36', stage: beta, on: true }]
  unlisted: true
  evidence: features/known_features.go of kubernetes/client-go v0.36.0.
- gates: [InOrderInformers]
  steps: [{ in: '1.36', stage: stable, on: true, locked: true }]
  evidence: features/known_features.go of kubernetes/client-go v0.36.0.

# Wrong names in the notes.
- { gates: [UnlockWhileProcessingFIFO], aliases: [UnlockWhileProcessing], evidence: '#136264' }
- { gates: [ValidatingAdmissionPolicy], aliases: [CelValidatingAdmissionExtensibility], evidence: '#112792' }
- { gates: [CloudDualStackNodeIPs], aliases: [CloudNodeIPs], evidence: '#116305' }
- { gates: [ContainerCheckpoint], aliases: [CheckpointRestore], evidence: '#104907' }
- { gates: [ControllerManagerReleaseLeaderElectionLockOnExit], aliases: [ControllerManagerReleaseLeaderElectionLockOnCancel], evidence: '#136279' }
- { gates: [CSIVolumeFSGroupPolicy], aliases: [CSIVolumeSupportFSGroup], evidence: '#92001' }
- { gates: [DeploymentReplicaSetTerminatingReplicas], aliases: [DeploymentPodReplacementPolicy], evidence: '#128546' }
- { gates: [DRANodeAllocatableResources], aliases: [NodeAllocatableDRA, DRANativeResources], evidence: '#136725' }
- { gates: [ExperimentalHostUserNamespaceDefaulting], aliases: [ExperimentalHostUserNamespaceDefaultingGate], evidence: '#122088' }
- { gates: [ImageMaximumGCAge], aliases: [ImageGCMaximumAge], evidence: '#134736' }
- { gates: [NodeSwap], aliases: [NodeSwapEnabled], evidence: '#102823' }
- { gates: [StorageVersionMigrator], aliases: [StorageVersionMigration], evidence: '#138560' }
- { gates: [StreamingCollectionEncodingToJSON], aliases: [StreamingJSONListEncoding], evidence: '#129334' }

# Proposals whose kep.yaml does not name the gate, or misspells it.
- gates: [AggregatedDiscoveryEndpoint]
  kep: 3352
  evidence: The proposal's title is the gate's feature.
- gates: [AppArmorFields]
  kep: 24
  evidence: The proposal's title is the gate's feature.
- gates: [CloudControllerManagerWebhook]
  kep: 2699
  evidence: The proposal's title is the gate's feature.
- gates: [CronJobsScheduledAnnotation]
  kep: 4026
  evidence: The proposal's title is the gate's feature.
- gates: [CrossNamespaceVolumeDataSource]
  kep: 3294
  evidence: The proposal's title is the gate's feature.
- gates: [DryRun]
  kep: 576
  evidence: The proposal's title is the gate's feature.
- gates: [ExecProbeTimeout]
  kep: 1972
  evidence: The proposal's title is the gate's feature.
- gates: [GangScheduling]
  kep: 4671
  evidence: The proposal's title is the gate's feature.
- gates: [ImageMaximumGCAge]
  kep: 4210
  evidence: The proposal's title is the gate's feature.
- gates: [KMSv1, KMSv2KDF]
  kep: 3299
  evidence: The proposal's title is the gate's feature.
- gates: [KubeletPodResourcesDynamicResources]
  kep: 3695
  evidence: The proposal's title is the gate's feature.
- gates: [LocalStorageCapacityIsolation]
  kep: 361
  evidence: The proposal's title is the gate's feature.
- gates: [MixedProtocolLBService]
  kep: 1435
  evidence: The proposal's title is the gate's feature.
- gates: [PDBUnhealthyPodEvictionPolicy]
  kep: 3017
  evidence: The proposal's title is the gate's feature.
- gates: [PodHasNetworkCondition]
  kep: 3085
  evidence: The proposal's title is the gate's feature.
- gates: [PodTopologyLabelsAdmission]
  kep: 4742
  evidence: The proposal's title is the gate's feature.
- gates: [PodsAPI]
  kep: 4188
  evidence: The proposal's title is the gate's feature.
- gates: [ProbeHostPodSecurityStandards]
  kep: 4940
  evidence: The proposal's title is the gate's feature.
- gates: [RemainingItemCount]
  kep: 365
  evidence: The proposal's title is the gate's feature.
- gates: [ResourceHealthStatusMessage]
  kep: 4680
  evidence: The proposal's title is the gate's feature.
- gates: [StructuredAuthorizationConfiguration]
  kep: 3221
  evidence: The proposal's title is the gate's feature.
- gates: [StructuredAuthenticationConfigurationEgressSelector, StructuredAuthenticationConfigurationJWKSMetrics]
  kep: 3331
  evidence: The proposal's title is the gate's feature.
- gates: [UserNamespacesPodSecurityStandards, UserNamespacesStatelessPodsSupport]
  kep: 127
  evidence: The proposal's title is the gate's feature.
- gates: [ValidatingAdmissionPolicy]
  kep: 3488
  evidence: The proposal's title is the gate's feature.
- gates: [WatchBookmark]
  kep: 956
  evidence: The proposal's title is the gate's feature.
- gates: [WorkloadAwarePreemption]
  kep: 5710
  evidence: The proposal's title is the gate's feature.
- gates: [GenericEphemeralVolume]
  kep: 1698
  evidence: The proposal's title is the gate's feature.
- gates: [CSIVolumeFSGroupPolicy]
  kep: 1682
  evidence: The proposal's title is the gate's feature.
- gates: [StartupProbe]
  kep: 950
  evidence: The proposal's title is the gate's feature.
- gates: [OpenAPIEnums]
  kep: 2887
  evidence: The proposal's title is the gate's feature.
- gates: [StaleControllerConsistencyDaemonSet, StaleControllerConsistencyJob, StaleControllerConsistencyReplicaSet, StaleControllerConsistencyStatefulSet]
  kep: 5647
  evidence: The proposal's title is the gate's feature.
- gates: [DRAOptionalNodeOperations]
  kep: 5945
  evidence: The proposal's title is the gate's feature.
- gates: [InPlacePodVerticalScalingSchedulerPreemption]
  kep: 5836
  evidence: The proposal's title is the gate's feature.
- gates: [DeclarativeValidationBeta]
  kep: 5073
  evidence: The proposal's title is the gate's feature.
- gates: [ServiceTopology]
  kep: 536
  evidence: The proposal's title is the gate's feature.
- gates: [RunAsGroup]
  kep: 213
  evidence: The proposal's title is the gate's feature.
- gates: [Sysctls]
  kep: 34
  evidence: The proposal's title is the gate's feature.
- gates: [WindowsGMSA]
  kep: 689
  evidence: The proposal's title is the gate's feature.
- gates: [PodShareProcessNamespace]
  kep: 495
  evidence: The proposal's title is the gate's feature.
- gates: [NodeLease]
  kep: 589
  evidence: The proposal's title is the gate's feature.
