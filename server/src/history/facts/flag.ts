import type { Subject } from '../subject';
import { defineTable } from '../table';

export const COMPONENTS = [
  'kube-apiserver',
  'kube-controller-manager',
  'kube-scheduler',
  'kubelet',
  'kube-proxy',
] as const;
export type Component = (typeof COMPONENTS)[number];

/** Named `kubelet --cloud-config`. */
export interface Flag extends Subject {
  /** It is deprecated only in favour of the component's configuration file. */
  readonly configTwin?: boolean;
  /** The flag to use instead, with its dashes. */
  readonly replacement?: string;
}

export const FLAGS = defineTable<Flag>('flags');

/** A name that `--enable-admission-plugins` takes. */
export interface AdmissionPlugin extends Subject {
  readonly replacement?: string;
}

export const ADMISSION_PLUGINS = defineTable<AdmissionPlugin>('admission-plugins');
