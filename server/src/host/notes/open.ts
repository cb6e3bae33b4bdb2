import { Changelog } from '../../changelog/changelog';
import type { Dataset } from '../../history/dataset';
import { packPaths, type Environment } from './locations';
import { readPack } from './pack-file';

/** The changelog of the installation at `root`. No pack is read until an entry is needed. */
export function openChangelog(
  dataset: Dataset,
  root: string,
  onProblem: (message: string) => void,
  env?: Environment,
): Changelog {
  return new Changelog(dataset, () => readPack(packPaths(root, env), onProblem));
}
