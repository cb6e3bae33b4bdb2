// Lets every npm script work alone in a fresh clone. Install scripts stay off: nothing here needs a native build.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('../', import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));
const { dependencies, devDependencies } = readJson('package.json');

const installed = Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(new URL(manifest, root)) && readJson(manifest).version === version;
});
if (!installed) execSync('npm ci --ignore-scripts --include=dev', { cwd: root, stdio: ['ignore', 2, 2] });
