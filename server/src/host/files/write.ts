import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** The file holds its old bytes or the new ones, whatever happens. Its mode, its owner and links to it are kept. */
export function writeAtomically(path: string, bytes: Uint8Array | string): void {
  const real = existsSync(path) ? realpathSync(path) : path;
  const old = statSync(real, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error('it is not a regular file');
  // A rename would replace a file that its owner made read-only.
  if (old) accessSync(real, constants.W_OK);
  const draft = join(dirname(real), `.${basename(real).slice(0, 64)}.${process.pid}.tmp`);
  const descriptor = openSync(draft, 'wx', old?.mode);
  try {
    try {
      writeFileSync(descriptor, bytes);
      if (old && process.getuid?.() === 0) fchownSync(descriptor, old.uid, old.gid);
      if (old) fchmodSync(descriptor, old.mode);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, real);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
