import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { formatMinor } from '../../server/src/history/version';
import { dataset } from '../support/check';
import { temporaryFolders } from '../support/folder';
import { BIN, check, CLEAN, CRON_JOB, run } from './command';

const NEWEST = formatMinor(dataset.newest);
const SIDECAR = 'apiVersion: v1\nkind: Pod\nspec:\n  initContainers:\n    - name: a\n      restartPolicy: Always\n';

describe('check', () => {
  const folderWith = temporaryFolders();

  it('prints the published JSON', () => {
    const { report, status, stderr } = check(folderWith({ 'pod.yaml': SIDECAR }), 'pod.yaml --target 1.28');
    const [{ file, line, column, severity, subject, state, name, path, prs }] = report.findings;
    assert.deepEqual([report.target, status, stderr], ['1.28', 0, '']);
    assert.deepEqual(
      [file, line, column, severity, subject, state, name, path, prs],
      [
        'pod.yaml',
        6,
        7,
        'warning',
        'field',
        'disabled',
        'restartPolicy',
        'spec.initContainers[0].restartPolicy',
        [116429],
      ],
    );
  });

  it('names each file once, as given or below the folder given', () => {
    const folder = folderWith({ 'a/job.yaml': CRON_JOB, 'b/job.yaml': CRON_JOB, 'c/job.txt': CRON_JOB });
    const { report } = check(folder, 'a/ a/job.yaml ./b c/job.txt --target 1.25');
    assert.deepEqual(
      report.findings.map(({ file }) => file),
      ['a/job.yaml', './b/job.yaml', 'c/job.txt'],
    );
  });

  for (const [words, status] of [
    ['job.yaml --target 1.25', 1],
    ['job.yaml --target 1.25 --fail-on never', 0],
    ['job.yaml --target 1.22', 0],
    ['job.yaml --target 1.22 --fail-on warning', 1],
    ['job.yaml --target 1.20 --fail-on warning', 0],
    ['job.yaml missing.yaml --target 1.25', 2],
    ['broken.yaml --target 1.25 --fail-on never', 2],
    ['other.yaml --target 1.25', 0],
    ['image.yaml --target 1.25', 2],
  ] as const) {
    it(`exits with ${status} on ${words}`, () => {
      const folder = folderWith({
        'job.yaml': CRON_JOB,
        'broken.yaml': `${CLEAN}data: "open\n`,
        'other.yaml': 'title: "open\n',
        'image.yaml': Buffer.from([0x89, 0x50, 0, 0, 1]),
      });
      assert.equal(run(folder, `check ${words}`).status, status);
    });
  }

  for (const [words, message] of [
    ['', /Usage/],
    ['inspect', /unknown command/],
    ['check --format xml', /Allowed choices/],
    ['check --target 1.3x', /1\.16 to 1\.\d\d/],
    ['check --target 2.0', /1\.16 to 1\.\d\d/],
    ['check --feature-gates sidecarcontainers=true', /Did you mean SidecarContainers/],
    ['check --feature-gates SidecarContainers=yes', /SidecarContainers=true/],
    ['check --apis example.com/v1', /not a built-in API/],
    ['upgrade --from 1.30', /--to/],
    ['upgrade --from 1.30 --to 1.29', /later/],
    ['search job --limit none', /--limit/],
    ['fix -', /standard input/],
    ['lsp', /--stdio/],
  ] as const) {
    it(`refuses the call "${words}"`, () => {
      const { status, stdout, stderr } = run(folderWith(), words);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, message);
    });
  }

  it('answers --version and --help', () => {
    const folder = folderWith();
    assert.equal(run(folder, '--version').stdout, `${version}\n`);
    const { status, stdout } = run(folder, 'check --help');
    assert.equal(status, 0);
    assert.match(stdout, /--fail-on[^]*Exit status/);
  });

  it('says once which target it assumed or substituted', () => {
    const folder = folderWith({ 'a.yaml': CLEAN, 'b.yaml': CLEAN });
    for (const words of ['', '--target 1.99']) {
      const { report, stderr } = check(folder, words);
      assert.equal(report.target, NEWEST);
      assert.equal(stderr.split(NEWEST).length, 2);
    }
    assert.equal(check(folder, '--target v1.32.4-eks-1').report.target, '1.32');
  });

  it("takes the cluster's gates and APIs", () => {
    const folder = folderWith({
      'pod.yaml': SIDECAR,
      'claim.yaml': 'apiVersion: resource.k8s.io/v1beta1\nkind: DeviceClass\n',
    });
    assert.deepEqual(check(folder, 'pod.yaml --target 1.28 --feature-gates SidecarContainers=true').found, []);
    assert.equal(check(folder, 'claim.yaml --target 1.32').status, 1);
    assert.equal(check(folder, 'claim.yaml --target 1.32 --apis resource.k8s.io/v1beta1').status, 0);
  });

  it('reports the template behind rendered input', () => {
    const rendered = `---\n# Source: app/templates/a.yaml\n${CLEAN}---\n# Source: app/templates/job.yaml\n${CRON_JOB}`;
    const folder = folderWith();
    assert.deepEqual(check(folder, '- --target 1.25', rendered).found, ['app/templates/job.yaml:9 error api-removed']);
    assert.deepEqual(check(folder, '- --target 1.25', CRON_JOB).found, ['-:1 error api-removed']);
  });

  it('finds the same in every encoding', () => {
    const text = `\uFEFF${CLEAN}---\n${CRON_JOB}`.replaceAll('\n', '\r\n');
    const folder = folderWith({
      'a.yaml': text,
      'b.yaml': Buffer.from(text, 'utf16le'),
      'c.yaml': Buffer.from(text, 'utf16le').swap16(),
      'd.yaml': Buffer.from(text.slice(1).replace('clean', 'clean # café'), 'latin1'),
    });
    assert.deepEqual(
      check(folder, '--target 1.25').found,
      [...'abcd'].map((name) => `${name}.yaml:6 error api-removed`),
    );
  });

  it('goes on after what it cannot read, and passes over what is not a manifest', () => {
    const folder = folderWith({ 'a.yaml': `${CLEAN}\0`, 'b.json': Buffer.from([1, 0, 0, 2, 3]), 'z.yaml': CRON_JOB });
    symlinkSync('nowhere', join(folder, 'c.yaml'));
    const { found, status } = check(folder, '--target 1.25');
    assert.deepEqual(found, [
      'a.yaml:1 error file-unreadable',
      'z.yaml:1 error api-removed',
      'c.yaml:1 error file-unreadable',
    ]);
    assert.equal(status, 2);
  });

  it('applies a CustomResourceDefinition to files that come before it', () => {
    const definition = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: example.com
  names: {kind: Widget, plural: widgets}
  versions:
    - {name: v1alpha1, served: true, storage: false, deprecated: true}
    - {name: v1, served: true, storage: true}
`;
    const folder = folderWith({
      'a/widget.yaml': 'apiVersion: example.com/v1alpha1\nkind: Widget\n',
      'z/crd.yaml': definition,
    });
    assert.deepEqual(check(folder, 'a z --target 1.32').found, ['a/widget.yaml:1 warning api-deprecated']);
  });

  it('gives each path its target, and reports a mistake in the project file at its line', () => {
    const project = 'target: 1.20\noverrides:\n  - paths: [staging/]\n    target: 1.30\n';
    const files = { 'production/job.yaml': CRON_JOB, 'staging/job.yaml': CRON_JOB };
    const { found, stderr } = check(folderWith({ ...files, '.kube-changelog.yaml': project }));
    assert.deepEqual(found, ['production/job.yaml:1 hint api-upcoming', 'staging/job.yaml:1 error api-removed']);
    assert.equal(stderr, '');
    const wrong = check(
      folderWith({ 'a.yaml': CLEAN, '.kube-changelog.yaml': `${project}traget: 1.31\n` }),
      '--fail-on never',
    );
    assert.deepEqual([wrong.found, wrong.status], [['.kube-changelog.yaml:5 error file-invalid'], 2]);
  });

  it('never cuts a long report, and ends quietly when its reader leaves', async () => {
    const folder = folderWith({ 'jobs.yaml': `${CRON_JOB}---\n`.repeat(3000) });
    assert.equal(check(folder, '--target 1.25').found.length, 3000);
    const child = spawn(process.execPath, [BIN, 'check', '--target', '1.25'], { cwd: folder });
    let stderr = '';
    child.stderr.on('data', (chunk) => (stderr += chunk));
    child.stdout.once('data', () => child.stdout.destroy());
    assert.deepEqual([(await once(child, 'close'))[0], stderr], [1, '']);
  });
});
