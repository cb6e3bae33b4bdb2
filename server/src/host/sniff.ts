import { isOptionFile } from '../manifest/components/option-files';
import { mayConcernKubernetes } from '../manifest/sections';

/** Whether a file is worth parsing. The client uses it too, to start no server for other YAML. */
export function mayBeKubernetes(path: string, text: string): boolean {
  return mayConcernKubernetes({ path, text }) || isOptionFile(path);
}
