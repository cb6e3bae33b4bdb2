import { checkFix, checkLeft } from '../support/fix';

const HEAD = `
      -apiVersion: apiextensions.k8s.io/v1beta1
      +apiVersion: apiextensions.k8s.io/v1
       kind: CustomResourceDefinition
       spec:
         group: example.com`;

describe('migrating a CustomResourceDefinition', () => {
  it('gives one without a schema a schema that keeps everything', () =>
    checkFix(`${HEAD}
      -  version: v1 # only
      +  versions:
      +  - name: v1 # only
      +    served: true
      +    storage: true
      +    schema:
      +      openAPIV3Schema:
      +        type: object
      +        x-kubernetes-preserve-unknown-fields: true
      +  scope: Namespaced
         names: {kind: Boat, plural: boats}
    `));

  it('makes a schema structural, and keeps unknown fields at every level', () =>
    checkFix(`${HEAD}
         scope: Cluster
      -  preserveUnknownFields: true
         versions:
         - name: v1
           served: true
      -  # checked on write
      -  validation:
      -    openAPIV3Schema:
      -      properties:
      -        metadata:
      -          description: The usual.
      -        spec: # wishes
      -          properties:
      -            port:
      -              anyOf: [{type: string}, {type: integer}]
      -            masts: {type: array}
      -            note:
      -              description: |
      -                Free # text
      -  additionalPrinterColumns:
      -  - {name: Port, type: string, JSONPath: .spec.port}
      +    # checked on write
      +    schema:
      +      openAPIV3Schema:
      +        type: object
      +        x-kubernetes-preserve-unknown-fields: true
      +        properties:
      +          metadata:
      +            type: object
      +          spec: # wishes
      +            type: object
      +            x-kubernetes-preserve-unknown-fields: true
      +            properties:
      +              port:
      +                x-kubernetes-int-or-string: true
      +              masts: {items: {x-kubernetes-preserve-unknown-fields: true}, type: array}
      +              note:
      +                x-kubernetes-preserve-unknown-fields: true
      +                description: |
      +                  Free # text
      +    additionalPrinterColumns:
      +    - {name: Port, type: string, jsonPath: .spec.port}
    `));

  it('copies a shared schema into each version, and nests the conversion webhook', () =>
    checkFix(`${HEAD}
         scope: Cluster
         preserveUnknownFields: false
         versions:
      -  - {name: v2, served: true} # new
      -  - {name: v1, served: true}
      -  validation:
      -    openAPIV3Schema:
      -      type: object
      +  - name: v2
      +    served: true # new
      +    schema:
      +      openAPIV3Schema:
      +        type: object
      +  - name: v1
      +    served: true
      +    schema:
      +      openAPIV3Schema:
      +        type: object
         conversion:
           strategy: Webhook
      -    webhookClientConfig:
      -      url: https://convert.example.com
      +    webhook:
      +      conversionReviewVersions:
      +      - v1beta1
      +      clientConfig:
      +        url: https://convert.example.com
    `));

  const crd = (spec: string) =>
    `apiVersion: apiextensions.k8s.io/v1beta1\nkind: CustomResourceDefinition\nspec: {${spec}}\n`;

  it('leaves the approval of a Kubernetes group to a person', () =>
    checkLeft(crd('group: boats.k8s.io, version: v1'), /api-approved/));

  it('leaves a choice between types to a person', () =>
    checkLeft(
      crd(
        'group: example.com, version: v1, validation: {openAPIV3Schema: {properties: {a: {oneOf: [{type: array}, {type: string}]}}}}',
      ),
      /schema at a /,
    ));
});
