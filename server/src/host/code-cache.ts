import { accessSync, constants, mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type * as V8 from 'node:v8';
import { Script } from 'node:vm';
import { orNothing } from './files/failure';
import { writeAtomically } from './files/write';

/**
 * Loads a bundle as `require` does, but from the bytecode that an earlier run left in `folder`. V8 refuses the
 * bytecode of another version or other flags; the bundle's first line, a hash of its text, tells builds apart.
 */
export function loadCompiled(filename: string, folder: string): unknown {
  const text = readFileSync(filename, 'utf8');
  const source = `(function (exports, require, module, __filename, __dirname) {${text}\n})`;
  const stamp = Buffer.from(text.slice(0, text.indexOf('\n') + 1));
  const path = join(folder, `${basename(filename, '.js')}-${process.arch}-${process.versions.v8}.bin`);
  const require = createRequire(filename);

  const fromCache = (): Script | undefined => {
    const bytes = readFileSync(path);
    if (!bytes.subarray(0, stamp.length).equals(stamp)) return undefined;
    const script = new Script(source, { filename, cachedData: bytes.subarray(stamp.length) });
    return script.cachedDataRejected ? undefined : script;
  };
  const intoCache = (): Script => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    const { setFlagsFromString } = require('node:v8') as typeof V8;
    // Otherwise V8 compiles, and so keeps, only the functions that have already run.
    setFlagsFromString('--no-lazy');
    // The offset makes it another script, or V8 would reuse the lazy one that it made on refusing the cache.
    const script = new Script(source, { filename, columnOffset: 1 });
    setFlagsFromString('--lazy');
    writeAtomically(path, Buffer.concat([stamp, script.createCachedData()]));
    return script;
  };
  // A missing cache or a read-only installation only costs time.
  const script = orNothing(fromCache) ?? orNothing(intoCache) ?? new Script(source, { filename });

  const module = { exports: {} };
  const run = script.runInThisContext() as (...parameters: unknown[]) => void;
  run.call(module.exports, module.exports, require, module, filename, dirname(filename));
  return module.exports;
}
