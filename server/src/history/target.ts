import type { Version } from './version';

/** The cluster that files are judged against. */
export interface Target extends Version {
  /** Gates that the cluster sets; the others have their defaults. */
  readonly gates?: Readonly<Record<string, boolean>>;
  /** APIs that the cluster turns on or off, keyed as in `--runtime-config`: `resource.k8s.io/v1beta1`, `api/beta`. */
  readonly apis?: Readonly<Record<string, boolean>>;
}
