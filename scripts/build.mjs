// Bundles the command, the language server and the extension into dist/. Names given as arguments build only those.
import { build } from 'esbuild';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

const BUNDLES = {
  'kube-changelog': 'server/src/main.ts',
  cli: 'server/src/cli/main.ts',
  server: 'server/src/lsp/main.ts',
  extension: 'client/src/extension.ts',
};

async function bundle(name) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: { [name]: BUNDLES[name] },
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: ['vscode'],
    minifySyntax: true,
    minifyWhitespace: true,
    write: false,
  });
  // A running server or test must never see half a file.
  for (const { path, contents, text } of outputFiles) {
    writeFileSync(`${path}.${process.pid}`, contents, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
    renameSync(`${path}.${process.pid}`, path);
  }
}

mkdirSync(`${root}dist`, { recursive: true });
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BUNDLES);
for (const result of await Promise.allSettled(names.map(bundle))) {
  if (result.status === 'fulfilled') continue;
  // esbuild has printed its own errors.
  if (!result.reason.errors) console.error(result.reason);
  process.exitCode = 1;
}
