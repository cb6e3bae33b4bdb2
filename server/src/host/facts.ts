import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Dataset } from '../history/dataset';

/** The facts of the installation at `root`: a checkout, the npm package or the extension. */
export function openDataset(root: string): Dataset {
  return new Dataset((file) => readFileSync(join(root, 'data', 'facts', file)));
}
