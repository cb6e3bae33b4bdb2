// Bundles the command, the language server and the extension into dist/. Names given as arguments build only those.
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

const PROGRAMS = {
  'kube-changelog': 'server/src/main.ts',
  cli: 'server/src/cli/main.ts',
  server: 'server/src/lsp/main.ts',
  extension: 'client/src/extension.ts',
};
/** Large and seldom needed. In a bundle of its own, each costs start-up nothing and is shipped once. */
const LIBRARIES = ['yaml', 'mdast-util-from-markdown'];

const librariesApart = {
  name: 'libraries-apart',
  setup({ onResolve }) {
    const filter = new RegExp(`^(${LIBRARIES.join('|')})$`);
    onResolve({ filter }, ({ path, kind }) =>
      kind === 'entry-point' ? undefined : { path: `./lib/${path}.js`, external: true },
    );
  },
};

async function bundle(name, entry) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: { [name]: entry },
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    target: 'node20',
    // A script that is loaded from cached bytecode has `require` and no `import()`.
    supported: { 'dynamic-import': false },
    external: ['vscode'],
    plugins: [librariesApart],
    minifySyntax: true,
    minifyWhitespace: true,
    write: false,
  });
  for (const { path, text } of outputFiles) {
    const isCommand = text.startsWith('#!');
    // The code cache knows a build by this line.
    const stamp = isCommand ? '' : `// ${createHash('sha256').update(text).digest('hex').slice(0, 28)}\n`;
    // A running server or test must never see half a file.
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.${process.pid}`, stamp + text, { mode: isCommand ? 0o755 : 0o644 });
    renameSync(`${path}.${process.pid}`, path);
  }
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PROGRAMS);
const bundles = [
  ...names.map((name) => bundle(name, PROGRAMS[name])),
  ...LIBRARIES.map((name) => bundle(`lib/${name}`, name)),
];
for (const result of await Promise.allSettled(bundles)) {
  if (result.status === 'fulfilled') continue;
  // esbuild has printed its own errors.
  if (!result.reason.errors) console.error(result.reason);
  process.exitCode = 1;
}
