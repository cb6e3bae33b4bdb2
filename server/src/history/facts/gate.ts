import type { Subject } from '../subject';
import { defineTable } from '../table';

/** A feature gate. Its first event always carries `on`. */
export interface Gate extends Subject {
  readonly kep?: number;
  /** The KEP's folder in kubernetes/enhancements, such as `sig-node/753-sidecar-containers`. */
  readonly kepPath?: string;
  readonly renamedTo?: string;
  /** Set when only these components know it. */
  readonly components?: readonly string[];
}

/** The gates that the API server, the controller manager, the scheduler, the kubelet and kube-proxy share. */
export const GATES = defineTable<Gate>('gates');
/** kubeadm's own gates, a separate set. */
export const KUBEADM_GATES = defineTable<Gate>('kubeadm-gates');
