import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

export type Environment = Readonly<Record<string, string | undefined>>;

export const PACK_FILE = 'notes.pack';

/** Where `sync` writes. The XDG specification says to ignore a relative path. */
export function cacheFolder(env: Environment = process.env, platform: string = process.platform): string {
  const stated = [env.XDG_CACHE_HOME, platform === 'win32' ? env.LOCALAPPDATA : undefined];
  const fallback = join(homedir(), platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(stated.find((folder) => folder && isAbsolute(folder)) ?? fallback, 'kube-changelog');
}

/** Where packaging puts a pack, with upstream's licence. */
export function bundledFolder(root: string): string {
  return join(root, 'dist', 'notes');
}

/** The user's own pack, then the installation's. */
export function packPaths(root: string, env?: Environment): string[] {
  return [cacheFolder(env), bundledFolder(root)].map((folder) => join(folder, PACK_FILE));
}
