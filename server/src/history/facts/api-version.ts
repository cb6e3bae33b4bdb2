import type { Subject } from '../subject';
import { defineTable } from '../table';

/**
 * When the API server's code knew a group and version, such as `batch/v1beta1`. That often lasts long after its
 * kinds stop being served, and it decides whether `--runtime-config` may name it.
 */
export const API_VERSIONS = defineTable<Subject>('api-versions');
