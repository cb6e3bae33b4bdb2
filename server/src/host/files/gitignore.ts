import ignore, { type Ignore } from 'ignore';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decode } from './encoding';
import { pathBelow } from './paths';

interface Layer {
  readonly folder: string;
  readonly patterns: Ignore;
}

/** The `.gitignore` files that govern a folder, nearest first. */
export type GitIgnores = readonly Layer[];

export function withGitIgnoreOf(folder: string, outer: GitIgnores): GitIgnores {
  try {
    const { text } = decode(readFileSync(join(folder, '.gitignore')));
    return [{ folder, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) }, ...outer];
  } catch {
    // Without its patterns more files are checked, never fewer.
    return outer;
  }
}

/**
 * Those of the folders above `folder`, up to the top of its repository. One that ignores `folder` itself is left out:
 * whoever names an ignored folder, such as rendered output, wants it read.
 */
export function gitIgnoresAbove(folder: string): GitIgnores {
  const parents: string[] = [];
  for (let here = folder; !existsSync(join(here, '.git')); here = dirname(here)) {
    if (dirname(here) === here) return [];
    parents.unshift(dirname(here));
  }
  return parents
    .reduce<GitIgnores>((outer, parent) => withGitIgnoreOf(parent, outer), [])
    .filter((layer) => !isGitIgnored([layer], folder, true));
}

export function isGitIgnored(layers: GitIgnores, path: string, isFolder: boolean): boolean {
  for (const { folder, patterns } of layers) {
    const below = pathBelow(folder, path);
    if (!below) continue;
    const { ignored, unignored } = patterns.test(isFolder ? `${below}/` : below);
    if (ignored || unignored) return ignored;
  }
  return false;
}
