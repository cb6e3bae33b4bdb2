import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Every input is checked against this release, where its one `policy/v1beta1` object in fifty is an error. */
export const TARGET = '1.32';

const head = (apiVersion: string, kind: string, id: number): string => `apiVersion: ${apiVersion}
kind: ${kind}
metadata:
  name: app-${id}
  namespace: team-${id % 7}
  labels:
    app.kubernetes.io/name: app-${id}
`;

const deployment = (id: number): string => `${head('apps/v1', 'Deployment', id)}spec:
  replicas: 3
  selector:
    matchLabels:
      app: app-${id}
  template:
    metadata:
      labels:
        app: app-${id}
    spec:
      serviceAccountName: app-${id}
      containers:
        - name: main
          image: registry.example/app:1.${id}.0
          args: ["--port=8080", "--verbose"]
          ports:
            - containerPort: 8080
          env:
            - name: MODE
              value: "production"
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          readinessProbe:
            httpGet:
              path: /ready
              port: 8080
`;

const service = (id: number): string => `${head('v1', 'Service', id)}spec:
  selector:
    app: app-${id}
  ports:
    - name: http
      port: 80
      targetPort: 8080
`;

const configMap = (id: number): string => `${head('v1', 'ConfigMap', id)}data:
  level: info
  settings.ini: |
    [server]
    port = 8080
`;

const role = (id: number): string => `${head('rbac.authorization.k8s.io/v1', 'Role', id)}rules:
  - apiGroups: [""]
    resources: ["pods", "configmaps"]
    verbs:
      - get
      - list
`;

const budget = (id: number): string =>
  `${head(id % 50 === 4 ? 'policy/v1beta1' : 'policy/v1', 'PodDisruptionBudget', id)}spec:
  minAvailable: 1
  selector:
    matchLabels:
      app: app-${id}
`;

const SHAPES = [deployment, service, configMap, role, budget];

/** No two are the same text, so no cache can answer for another. */
export function manifest(id: number): string {
  return SHAPES[id % SHAPES.length]?.(id) ?? '';
}

/** How many errors `check` owes on the first `documents` manifests. */
export function errorsIn(documents: number): number {
  return Math.floor((documents + 45) / 50);
}

/** One file of exactly this size: annotations make up the lines that the manifests lack. */
export function bundle(documents: number, lines: number): string {
  const texts = Array.from({ length: documents }, (_, id) => manifest(id));
  const missing = lines - (texts.join('---\n').split('\n').length - 1);
  const padded = texts.map((text, id) => {
    const extra = Math.floor((missing + id) / documents);
    if (extra < 2) return `${'# Owned by the platform team.\n'.repeat(extra)}${text}`;
    const notes = Array.from({ length: extra - 1 }, (_, note) => `    example.com/note-${note}: "${id}"\n`);
    return text.replace('  labels:\n', `  annotations:\n${notes.join('')}$&`);
  });
  return padded.join('---\n');
}

export const SMALL = { documents: 5, lines: 99 };
export const LARGE = { documents: 479, lines: 10_000 };

/** One manifest a file, fifty files a folder. */
export function writeTree(folder: string, files: number): string {
  for (let id = 0; id < files; id++) {
    const parent = join(folder, `service-${Math.floor(id / 50)}`);
    if (id % 50 === 0) mkdirSync(parent, { recursive: true });
    writeFileSync(join(parent, `object-${id}.yaml`), manifest(id));
  }
  return folder;
}
