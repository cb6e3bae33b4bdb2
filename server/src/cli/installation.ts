import { version } from '../../../package.json';
import { Changelog } from '../changelog/changelog';
import type { Dataset } from '../history/dataset';
import { openDataset } from '../host/facts';

/** What the commands read: the facts beside the program, and the release notes where they are at hand. */
export class Installation {
  readonly version: string = version;
  readonly dataset: Dataset;

  constructor(readonly root: string) {
    this.dataset = openDataset(root);
  }

  openChangelog(): Changelog {
    return new Changelog(this.dataset);
  }
}
