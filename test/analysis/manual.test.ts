import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../../server/src/analysis/finding';
import { analyse, ROOT } from '../support/check';

function fileFor(example: string) {
  if (example.startsWith('{')) return example;
  if (example.startsWith('--'))
    return `apiVersion: v1\nkind: Pod\nspec:\n  containers:\n  - command: [kube-apiserver, '${example}']`;
  return `groups:\n- name: a\n  rules:\n  - alert: A\n    expr: ${example}`;
}

describe('the examples of docs/diagnostics.md', () => {
  const page = readFileSync(join(ROOT, 'docs', 'diagnostics.md'), 'utf8');
  const rows = [...page.matchAll(/^\| `([a-z]+-[a-z]+)` +\| (1\.\d+) +\| `([^`]+)`/gm)];

  it('are all found', () => assert.equal(rows.length, page.match(/^\| `/gm).length));

  for (const [, code, target, example] of rows) {
    it(`${code} in ${target}`, () => assert.deepEqual(analyse(fileFor(example), target).findings.map(codeOf), [code]));
  }
});
