import { execFileSync } from 'node:child_process';
import type { Minor } from '../../../../server/src/history/version';

const NO_BLOB = /^0+$/;

/** What one pull request did to the files that were asked for. */
export interface Merge {
  /** Absent for commits that the history does not tie to one. */
  readonly pr?: number;
  readonly files: Map<string, { before?: string; after?: string }>;
}

/** A clone of one of Kubernetes' staging repositories. */
export class Repository {
  private readonly refs: ReadonlySet<string>;

  /** `credits` gives the pull request of commits that the history ties to none. */
  constructor(
    private readonly gitDir: string,
    private readonly credits: ReadonlyMap<string, number> = new Map(),
  ) {
    this.refs = new Set(this.git(['for-each-ref', '--format=%(refname:short)']).toString().split('\n'));
  }

  /** A release's tag. The release after the last tag is read from its branch, or before that is cut from the head. */
  refOf(minor: Minor): string | undefined {
    const tag = this.tagOf(minor);
    if (tag || !this.tagOf(minor - 1)) return tag;
    return [`release-1.${minor}`, `origin/release-1.${minor}`].find((branch) => this.refs.has(branch)) ?? 'HEAD';
  }

  tagOf(minor: Minor): string | undefined {
    return [`v0.${minor}.0`, `kubernetes-1.${minor}.0`].find((tag) => this.refs.has(tag));
  }

  /** Blob ids by path. */
  filesAt(ref: string): Map<string, string> {
    const lines = this.git(['ls-tree', '-r', ref])
      .toString()
      .matchAll(/^\d+ blob (\w+)\t(.+)$/gm);
    return new Map([...lines].map(([, id = '', path = '']) => [path, id]));
  }

  *read(ids: readonly string[]): Generator<[id: string, text: string]> {
    if (ids.length === 0) return;
    const output = this.git(['cat-file', '--batch'], `${ids.join('\n')}\n`);
    let at = 0;
    for (const id of ids) {
      const start = output.indexOf('\n', at) + 1;
      const size = Number(output.toString('latin1', at, start).split(' ')[2]);
      if (Number.isNaN(size)) throw new Error(`${this.gitDir} lacks the object ${id}: give a complete clone.`);
      yield [id, output.toString('latin1', start, start + size)];
      at = start + size + 1;
    }
  }

  /**
   * Oldest first. The publishing bot flattens a pull request into the first-parent history and closes it with a
   * `Merge pull request #N` commit; a squashed one ends in `(#N)`.
   */
  mergesBetween(from: string, to: string, wanted: (path: string) => boolean): Merge[] {
    const format = [
      '--first-parent',
      '-m',
      '--raw',
      '--no-abbrev',
      '--no-renames',
      '--reverse',
      '--format=%x00%H%x09%P%x09%s',
    ];
    const commits = this.git(['log', ...format, `${from}..${to}`])
      .toString()
      .split('\0')
      .slice(1);
    const merges: Merge[] = [];
    let files: Merge['files'] = new Map();
    const close = (pr?: number): void => {
      if (files.size > 0) merges.push({ pr, files });
      files = new Map();
    };
    for (const commit of commits) {
      const [, id = '', parents = '', subject = ''] = /^(\w+)\t(.*?)\t(.*)/.exec(commit) ?? [];
      // A true merge has its commits on its second parent, so loose ones before it are not its own.
      if (parents.includes(' ')) close();
      for (const [, before = '', after = '', path = ''] of commit.matchAll(/^:\d+ \d+ (\w+) (\w+) \w+\t(.+)$/gm)) {
        if (wanted(path)) files.set(path, { before: blob(before), ...files.get(path), after: blob(after) });
      }
      const number = /^Merge pull request #(\d+)/.exec(subject) ?? /\(#(\d+)\)$/.exec(subject);
      if (this.credits.has(id)) close(this.credits.get(id));
      else if (number) close(Number(number[1]));
      else if (subject.startsWith('Merge remote-tracking branch')) close();
    }
    close();
    return merges;
  }

  private git(args: readonly string[], input?: string): Buffer {
    return execFileSync('git', ['--git-dir', this.gitDir, ...args], { input, maxBuffer: 2 ** 30 });
  }
}

function blob(id: string): string | undefined {
  return NO_BLOB.test(id) ? undefined : id;
}
