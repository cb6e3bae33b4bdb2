# Where the Go types of built-in kinds live. Versions and kinds are found by reading each version's register.go.
# A package with a `component` holds configuration files, not resources.

- path: api/*
  evidence: k8s.io/api holds the types of every group that kube-apiserver serves itself.
- path: apiextensions-apiserver/pkg/apis/apiextensions
  evidence: Holds CustomResourceDefinition.
- path: kube-aggregator/pkg/apis/apiregistration
  evidence: Holds APIService.

- path: kubelet/config
  component: kubelet
  except: [SerializedNodeConfigSource, ImagePullIntent, ImagePulledRecord]
  evidence: The kubelet reads these through --config and --image-credential-provider-config. It writes the three exceptions itself.
- path: kube-proxy/config
  component: kube-proxy
  evidence: kube-proxy reads it through --config.
- path: kube-scheduler/config
  component: kube-scheduler
  except: [Policy]
  evidence: kube-scheduler reads these through --config. Policy was a separate file, mostly written with a bare `v1`, whose types the later v1 reuses by name.

- path: apiserver/pkg/apis/apiserver
  component: kube-apiserver
  evidence: Admission, authentication, authorization, egress, tracing and, from 1.30, encryption settings.
- path: apiserver/pkg/apis/config
  component: kube-apiserver
  evidence: Held EncryptionConfiguration until 1.29.
- path: apiserver/pkg/apis/audit
  component: kube-apiserver
  except: [Event]
  evidence: Policy is read through --audit-policy-file. Events are the server's output.
- path: apiserver/pkg/admission/plugin/webhook/config/apis/webhookadmission
  component: kube-apiserver
  evidence: Settings of the webhook admission plugins.
- path: apiserver/pkg/admission/plugin/policy/config/apis/policyconfig
  component: kube-apiserver
  evidence: Settings of the admission policy plugins.
- path: apiserver/pkg/admission/plugin/resourcequota/apis/resourcequota
  component: kube-apiserver
  movedIn: ['1.20']
  evidence: Settings of the ResourceQuota plugin. All three versions appear together in 1.20, moved from kubernetes/kubernetes.
- path: pod-security-admission/admission/api
  component: kube-apiserver
  evidence: Settings of the PodSecurity plugin.
