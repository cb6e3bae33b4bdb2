import assert from 'node:assert/strict';
import { satisfies } from '../../server/src/manifest/helm/semver';

const VERSIONS = ['v1.18.9', 'v1.19.0', 'v1.19.4', 'v1.20.0'];

describe('semverCompare', () => {
  // Each row has what Helm answers for the versions above.
  const rows: Record<string, string> = {
    '>=1.19-0': '0111',
    '>= 1.19.x': '0111',
    '>1.19': '0001',
    '>1.19-0': '0001',
    '>1.19.0-0': '0111',
    '<1.19-0': '1000',
    '<=1.19-0': '1110',
    '<=1.19.0': '1100',
    '1.19': '0110',
    '!=1.19.x': '1001',
    '~1.19.1': '0010',
    '^1.19-0': '0111',
    '>=1.4-0, <1.19-0 || >=1.20': '1001',
    '>=1.19 <1.20': '0110',
    '1.18 - 1.19': '1110',
    '*': '1111',
  };
  for (const [constraint, expected] of Object.entries(rows)) {
    it(`reads ${constraint}`, () => {
      assert.equal(VERSIONS.map((version) => Number(satisfies(constraint, version))).join(''), expected);
    });
  }

  it('has no answer where Helm fails', () => {
    assert.deepEqual([satisfies('newer', 'v1.19.0'), satisfies('>1.19', 'latest')], [undefined, undefined]);
  });
});
