import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Server } from '../measure/editor';
import { ROOT, type Setting } from '../measure/setting';

const VERSION = '2.0.0';
export const YAML_SERVER_NAME = 'yaml-language-server';
/** It waits this long after an edit before it starts, and the wait is taken off its times. */
export const DEBOUNCE_MS = 200;

/** Installs it beside the project's dependencies, never among them. It gets a local schema and no network. */
export function yamlServer({ schemas }: Setting): Server {
  const prefix = join(ROOT, '.cache', `${YAML_SERVER_NAME}-${VERSION}`);
  const bin = join(prefix, 'node_modules', YAML_SERVER_NAME, 'bin', YAML_SERVER_NAME);
  if (!existsSync(bin)) {
    mkdirSync(prefix, { recursive: true });
    execSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund ${YAML_SERVER_NAME}@${VERSION}`, {
      cwd: prefix,
      stdio: ['ignore', 2, 2],
    });
  }
  const yaml = {
    validate: true,
    hover: true,
    schemas: { [pathToFileURL(join(schemas, 'all.json')).href]: '*.yaml' },
    schemaStore: { enable: false },
    kubernetesCRDStore: { enable: false },
  };
  return { args: [bin, '--stdio'], settings: { yaml }, env: { BENCH_OFFLINE: '1' } };
}
