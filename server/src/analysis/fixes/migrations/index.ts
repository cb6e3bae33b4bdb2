import type { Dataset } from '../../../history/dataset';
import type { Api } from '../../../history/facts/api';
import { fieldsOfType, groupOf } from '../../../history/schema';
import { isNull, itemsOf, pairsOf, type Node } from '../../../manifest/syntax/node';
import type { Draft } from '../editing/draft';
import { LeftToPerson } from '../remedy';
import { migrateAutoscaler } from './autoscaling';
import { migrateKubeadm, migrateScheduler } from './configuration';
import {
  migrateAccessReview,
  migrateBinding,
  migrateEvent,
  migratePriorityLevel,
  migrateSigningRequest,
  migrateWebhooks,
} from './control-plane';
import { migrateDefinition } from './definitions';
import type { Migration } from './migration';
import { migrateEndpointSlice, migrateIngress } from './networking';
import { migrateResourceClaim, migrateResourceSlice, migrateRuntimeClass } from './nodes';
import { migrateCronJob, migrateDisruptionBudget, migrateWorkload } from './workloads';

/** The kinds whose versions differ in shape or in defaults. Any other changes its `apiVersion` alone. */
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  CertificateSigningRequest: migrateSigningRequest,
  ClusterConfiguration: migrateKubeadm,
  ClusterRoleBinding: migrateBinding,
  CronJob: migrateCronJob,
  CustomResourceDefinition: migrateDefinition,
  DaemonSet: migrateWorkload,
  Deployment: migrateWorkload,
  EndpointSlice: migrateEndpointSlice,
  Event: migrateEvent,
  HorizontalPodAutoscaler: migrateAutoscaler,
  Ingress: migrateIngress,
  InitConfiguration: migrateKubeadm,
  JoinConfiguration: migrateKubeadm,
  KubeSchedulerConfiguration: migrateScheduler,
  LocalSubjectAccessReview: migrateAccessReview,
  MutatingWebhookConfiguration: migrateWebhooks,
  PodDisruptionBudget: migrateDisruptionBudget,
  PriorityLevelConfiguration: migratePriorityLevel,
  ReplicaSet: migrateWorkload,
  ResourceClaim: migrateResourceClaim,
  ResourceClaimTemplate: migrateResourceClaim,
  ResourceSlice: migrateResourceSlice,
  RoleBinding: migrateBinding,
  RuntimeClass: migrateRuntimeClass,
  StatefulSet: migrateWorkload,
  SubjectAccessReview: migrateAccessReview,
  ValidatingWebhookConfiguration: migrateWebhooks,
};

/** These write no old default that a half-migrated object may have left out on purpose. */
const RESUMABLE: ReadonlySet<Migration> = new Set([
  migrateIngress,
  migrateAutoscaler,
  migrateEndpointSlice,
  migratePriorityLevel,
  migrateResourceClaim,
  migrateResourceSlice,
]);

/** Whether an object of this kind keeps its paths from one version to the next, so that a patch for it still applies. */
export function keepsShape({ kind }: Api): boolean {
  const migration = MIGRATIONS[kind];
  return (
    !migration ||
    [migrateWorkload, migrateCronJob, migrateDisruptionBudget, migrateBinding, migrateWebhooks].includes(migration)
  );
}

export function migrate(draft: Draft, from: Api, to: Api, dataset: Dataset): void {
  if (from.kind !== to.kind) throw new LeftToPerson(`its successor, ${to.kind}, is another kind of object`);
  // The API group of a configuration file can have two names for one format.
  if (!MIGRATIONS[from.kind] && !(from.type && to.type) && groupOf(from) === groupOf(to) && !from.component) {
    throw new LeftToPerson(`the fields of ${from.type ? to.apiVersion : from.apiVersion} are not on record`);
  }
  MIGRATIONS[from.kind]?.(draft, from, to);
  checkFields(draft, from, to, dataset);
  draft.set(['apiVersion'], to.apiVersion);
}

/** Finishes the migration of an object whose `apiVersion` alone was changed. */
export function resumeMigration(draft: Draft, from: Api, to: Api): void {
  const migration = MIGRATIONS[to.kind];
  if (migration && RESUMABLE.has(migration) && from.successors?.includes(to.name)) migration(draft, from, to);
}

/** No field may be lost on the way, whether or not a migration above knows of it. */
function checkFields(draft: Draft, from: Api, to: Api, dataset: Dataset): void {
  const lostIn = (node: Node | undefined, oldType?: string, newType?: string): string[] => {
    if (oldType === undefined || newType === undefined || oldType === newType) return [];
    return pairsOf(node).flatMap(({ key, value }) => {
      const oldField = fieldsOfType(dataset, oldType).get(key.value);
      const newField = fieldsOfType(dataset, newType).get(key.value);
      if (!oldField || isNull(value)) return [];
      if (!newField) return [key.value];
      const elements = !oldField.shape ? [value] : [...itemsOf(value), ...pairsOf(value).map((pair) => pair.value)];
      return elements
        .flatMap((element) => lostIn(element, oldField.type, newField.type))
        .map((path) => `${key.value}.${path}`);
    });
  };
  const lost = lostIn(draft.node([]), from.type, to.type);
  const meant = lost.find((path) => !path.startsWith('status.'));
  if (meant) throw new LeftToPerson(`${to.apiVersion} has no place for ${meant}`);
  // The server ignores the status of a manifest, but refuses one in another version's shape.
  if (lost.length > 0) draft.remove(['status']);
}
