// Bundles the command, the language server and the extension into dist/.
import { build } from 'esbuild';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: {
    'kube-changelog': 'server/src/main.ts',
    server: 'server/src/lsp/main.ts',
    extension: 'client/src/extension.ts',
  },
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
mkdirSync(`${root}dist`, { recursive: true });
for (const { path, contents, text } of outputFiles) {
  writeFileSync(`${path}.${process.pid}`, contents, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  renameSync(`${path}.${process.pid}`, path);
}
