import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolders } from '../support/folder';
import { check, CLEAN, CRON_JOB, run } from './command';

describe('baseline', () => {
  const folderWith = temporaryFolders();
  const recorded = () => {
    const folder = folderWith({ 'app/job.yaml': CRON_JOB, '.kube-changelog.yaml': 'target: 1.25\n' });
    assert.equal(check(folder, '--write-baseline old.json').status, 0);
    return folder;
  };

  it('excuses an old finding that moved, from any folder', () => {
    const folder = recorded();
    writeFileSync(join(folder, 'app/job.yaml'), `${CLEAN}---\n${CRON_JOB}`);
    const { found, status, report } = check(join(folder, 'app'), '--baseline ../old.json');
    assert.deepEqual([found, status, report.baselined], [[], 0, 1]);
  });

  it('reports the same fault in a new object, and a second copy of the old one', () => {
    const folder = recorded();
    writeFileSync(join(folder, 'app/job.yaml'), [CRON_JOB.replace('sweep', 'new'), CRON_JOB, CRON_JOB].join('---\n'));
    const { found, status } = check(folder, '--baseline old.json');
    assert.deepEqual([found, status], [['app/job.yaml:1 error api-removed', 'app/job.yaml:11 error api-removed'], 1]);
  });

  it('is kept when a run could not check everything', () => {
    const folder = recorded();
    const before = readFileSync(join(folder, 'old.json'), 'utf8');
    assert.equal(check(folder, 'ap --write-baseline old.json').status, 2);
    assert.equal(readFileSync(join(folder, 'old.json'), 'utf8'), before);
  });

  it('never overwrites a file that is not a baseline', () => {
    const folder = recorded();
    assert.equal(run(folder, 'check --write-baseline app/job.yaml').status, 2);
    assert.equal(readFileSync(join(folder, 'app/job.yaml'), 'utf8'), CRON_JOB);
  });

  for (const [content, reason] of [
    ['{', /not JSON/],
    ['null', /not a baseline/],
    ['{"version": 1, "findings": [{}]}', /not a baseline/],
    ['{"version": 2}', /newer/],
  ] as const) {
    it(`refuses ${content}`, () => {
      const { status, stderr } = run(folderWith({ 'old.json': content }), 'check --baseline old.json');
      assert.equal(status, 2);
      assert.match(stderr, reason);
    });
  }
});
