import { version } from '../../../package.json';
import type { Changelog } from '../changelog/changelog';
import type { Dataset } from '../history/dataset';
import { openDataset } from '../host/facts';
import { openChangelog } from '../host/notes/open';
import { tell } from './terminal';

/** What the commands read: the facts beside the program, and the release notes where they are at hand. */
export class Installation {
  readonly version: string = version;
  readonly dataset: Dataset;

  constructor(readonly root: string) {
    this.dataset = openDataset(root);
  }

  openChangelog(): Changelog {
    return openChangelog(this.dataset, this.root, tell);
  }
}
