import { checkFix, checkLeft } from '../support/fix';

describe('migrating an API', () => {
  it('changes the version alone where nothing else differs, keeping its quotes and comment', () =>
    checkFix(`
      -apiVersion: 'batch/v1beta1' # nightly
      +apiVersion: 'batch/v1' # nightly
       kind: CronJob
    `));

  it('goes only as far as the target can follow', () =>
    checkFix(
      `
      -apiVersion: extensions/v1beta1
      +apiVersion: networking.k8s.io/v1beta1
       kind: Ingress
       spec:
         backend: {serviceName: web, servicePort: 80}
    `,
      '1.18',
    ));

  it('rewrites the backends of an Ingress and writes the old path type', () =>
    checkFix(`
      -apiVersion: extensions/v1beta1
      +apiVersion: networking.k8s.io/v1
       kind: Ingress
       spec:
      -  backend: {serviceName: lost, servicePort: http}
      +  defaultBackend: {service: {name: lost, port: {name: http}}}
         rules:
         - http:
             paths:
      -      - backend:
      -          # the shop
      -          serviceName: "shop" # blue
      -          servicePort: 80 # plain
      +      - pathType: ImplementationSpecific
      +        backend:
      +          # the shop
      +          service:
      +            name: "shop" # blue
      +            port:
      +              number: 80 # plain
    `));

  it('finishes an Ingress whose version alone was changed', () =>
    checkFix(`
       apiVersion: networking.k8s.io/v1
       kind: Ingress
       spec:
           defaultBackend:
      -        servicePort: 80
      -        serviceName: shop
      +        service:
      +            name: shop
      +            port:
      +                number: 80
    `));

  it('gives a workload its selector and its old defaults', () =>
    checkFix(`
      -apiVersion: extensions/v1beta1
      +apiVersion: apps/v1
       kind: Deployment
       metadata:
         name: web
      +  labels:
      +    tier: "1"
       spec:
         strategy:
           rollingUpdate:
             maxSurge: 3
      +      maxUnavailable: 1
      +  selector:
      +    matchLabels:
      +      tier: "1"
      +  progressDeadlineSeconds: 2147483647
      +  revisionHistoryLimit: 2147483647
         # the pods
         template:
           metadata:
             labels: {tier: "1"}
           spec:
             containers: [{name: web, image: web}]
    `));

  it('keeps a DaemonSet updating on delete', () =>
    checkFix(`
      -apiVersion: extensions/v1beta1
      +apiVersion: apps/v1
       kind: DaemonSet
       metadata: {labels: &labels {app: log}}
       spec:
      -  templateGeneration: 2
         selector: {matchLabels: *labels}
      +  updateStrategy:
      +    type: OnDelete
         template:
           metadata: {labels: *labels}
           spec:
             containers: [{name: log, image: log}]
    `));

  it('adds no default to a patch', () =>
    checkFix(`
      -apiVersion: extensions/v1beta1
      +apiVersion: apps/v1
       kind: Deployment
       spec:
         replicas: 3
    `));

  it('rewrites the metrics and the target of an autoscaler', () =>
    checkFix(`
      -apiVersion: autoscaling/v2beta1
      +apiVersion: autoscaling/v2
       kind: HorizontalPodAutoscaler
       spec:
      -  scaleTargetRef: {apiVersion: apps/v1beta2, kind: Deployment, name: web}
      +  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
         metrics:
           - resource:
               name: memory
      -        targetAverageValue: 1Gi # per pod
      +        target:
      +          type: AverageValue
      +          averageValue: 1Gi # per pod
           - object:
      -        target: {kind: Service, name: web}
      -        metricName: hits
      -        selector:
      -          matchLabels:
      -            verb: GET
      -        targetValue: 2k
      +        describedObject: {kind: Service, name: web}
      +        metric:
      +          name: hits
      +          selector:
      +            matchLabels:
      +              verb: GET
      +        target:
      +          type: Value
      +          value: 2k
    `));

  it('writes out the old defaults of a webhook', () =>
    checkFix(`
      -apiVersion: admissionregistration.k8s.io/v1beta1
      +apiVersion: admissionregistration.k8s.io/v1
       kind: ValidatingWebhookConfiguration
       webhooks:
       - name: a.example.com
         sideEffects: None
         failurePolicy: Fail
      +  admissionReviewVersions:
      +  - v1beta1
      +  matchPolicy: Exact
      +  timeoutSeconds: 30
    `));

  it("turns an endpoint's topology into fields", () =>
    checkFix(`
      -apiVersion: discovery.k8s.io/v1beta1
      +apiVersion: discovery.k8s.io/v1
       kind: EndpointSlice
       endpoints:
      -- topology:
      -    kubernetes.io/hostname: n1 # first
      -    topology.kubernetes.io/zone: west
      +- nodeName: n1 # first
      +  zone: west
         addresses: [10.0.0.1]
    `));

  it('renames the shares of a priority level, whose zero meant thirty', () =>
    checkFix(`
      -apiVersion: flowcontrol.apiserver.k8s.io/v1beta1
      +apiVersion: flowcontrol.apiserver.k8s.io/v1
       kind: PriorityLevelConfiguration
       spec:
         limited:
      -    assuredConcurrencyShares: 0
      +    nominalConcurrencyShares: 30
    `));

  it('nests a device request', () =>
    checkFix(
      `
      -apiVersion: resource.k8s.io/v1beta1
      +apiVersion: resource.k8s.io/v1
       kind: ResourceClaim
       spec:
         devices:
           requests:
      -    - count: 2
      -      name: gpu
      -      deviceClassName: gpu.example.com
      +    - name: gpu
      +      exactly:
      +        deviceClassName: gpu.example.com
      +        count: 2
    `,
    ));

  it("turns kubeadm's argument maps into lists", () =>
    checkFix(`
      -apiVersion: kubeadm.k8s.io/v1beta3
      +apiVersion: kubeadm.k8s.io/v1beta4
       kind: ClusterConfiguration
       apiServer:
      -  timeoutForControlPlane: 4m0s
         extraArgs:
           # a week
      -    audit-log-maxage: "7"
      -    profiling: 'false' # CIS
      +    - name: audit-log-maxage
      +      value: "7"
      +    - name: profiling
      +      value: 'false' # CIS
         certSANs:
           - api.example.com
    `));

  it('keeps JSON valid and laid out as it was', () =>
    checkFix(
      `
       {
      -	"apiVersion": "extensions/v1beta1",
      +	"apiVersion": "networking.k8s.io/v1",
       	"kind": "Ingress",
       	"spec": {
      -		"backend": {
      -			"serviceName": "web",
      -			"servicePort": 80
      +		"defaultBackend": {
      +			"service": {
      +				"name": "web",
      +				"port": {
      +					"number": 80
      +				}
      +			}
       		}
       	}
       }
    `,
      '1.34',
      { path: 'a.json' },
    ));

  it('migrates each item of a list', () =>
    checkFix(`
       apiVersion: v1
       kind: List
       items:
      -- apiVersion: authorization.k8s.io/v1beta1
      +- apiVersion: authorization.k8s.io/v1
         kind: SubjectAccessReview
      -  spec: {group: [dev]}
      +  spec: {groups: [dev]}
      -- {apiVersion: batch/v1beta1, kind: CronJob}
      +- {apiVersion: batch/v1, kind: CronJob}
    `));

  it('migrates a template whose actions are out of the way', () =>
    checkFix(
      `
       {{- if .Values.sweep }}
      -apiVersion: batch/v1beta1
      +apiVersion: batch/v1
       kind: CronJob
       metadata:
         labels:
           {{- include "labels" . | nindent 4 }}
       {{- end }}
    `,
      '1.34',
      { language: 'helm' },
    ));
});

describe('what a migration leaves to a person', () => {
  it('a budget whose empty selector would start to match', () =>
    checkLeft(
      'apiVersion: policy/v1beta1\nkind: PodDisruptionBudget\nspec:\n  selector: {matchLabels: {}}\n',
      /every pod/,
    ));

  it("a webhook's side effects", () =>
    checkLeft(
      'apiVersion: admissionregistration.k8s.io/v1beta1\nkind: MutatingWebhookConfiguration\nwebhooks:\n- name: a.example.com\n',
      /sideEffects/,
    ));

  it('the signer of a certificate', () =>
    checkLeft(
      'apiVersion: certificates.k8s.io/v1beta1\nkind: CertificateSigningRequest\nspec: {request: x}\n',
      /signerName/,
    ));

  it('an edit through an alias', () =>
    checkLeft(
      `
      apiVersion: extensions/v1beta1
      kind: Ingress
      spec:
        backend: &web {serviceName: web, servicePort: 80}
        rules:
        - http: {paths: [{backend: *web}]}
    `,
      /alias/,
    ));

  it('a port that a template hides', () =>
    checkLeft(
      `
      apiVersion: extensions/v1beta1
      kind: Ingress
      spec:
        backend:
          serviceName: web
          servicePort: {{ .Values.port }}
    `,
      /template/,
      '1.34',
      { language: 'helm' },
    ));
});
