import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export type Files = Record<string, string | Buffer>;

/** Call it inside `describe`. The result makes a repository with these files, which is removed after the test. */
export function temporaryFolders() {
  const made: string[] = [];
  afterEach(() => made.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true })));
  return (files: Files = {}) => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'kube-changelog-')));
    made.push(folder);
    mkdirSync(join(folder, '.git'));
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    return folder;
  };
}
