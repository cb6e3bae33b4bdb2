import assert from 'node:assert/strict';
import { selectorsIn } from '../../server/src/manifest/metrics/promql';
import { problems } from '../support/check';

describe('PromQL', () => {
  const queries: Record<string, string[]> = {
    'sum by (le, job) (rate(a_bucket{job="b", c=~"d|}"}[5m] offset 1h)) > bool 1e3': ['a_bucket'],
    'a * on (b) group_left (c) d unless e / ignoring(f) group_right g': ['a', 'd', 'e', 'g'],
    'label_replace(a, "b", \'c\', `d`, "\\"e") # f': ['a'],
    '{__name__="a", b="c"} + {__name__=~"d.*"} + {"e", f="g"}': ['a', 'e'],
    'max_over_time(job:a:rate5m[1h:5m]) > 2d': ['job:a:rate5m'],
    'sum(a) without (b) ) + c{': ['a', 'c'],
  };
  for (const [query, names] of Object.entries(queries)) {
    it(`selects ${names.join(', ')} in ${query}`, () => {
      const selected = selectorsIn(query).map(({ name, start }) => query.slice(start, start + name.length));
      assert.deepEqual(selected, names);
    });
  }
});

describe('a rule on a removed metric', () => {
  const OLD = 'scheduler_e2e_scheduling_duration_seconds';
  const NEW = 'scheduler_scheduling_attempt_duration_seconds';
  const GONE = [`warning metric-removed ${OLD}`];
  const file = (...rules: object[]) => `groups:\n- rules: ${JSON.stringify(rules)}\n`;
  const check = (...rules: object[]) => problems(file(...rules), '1.30');

  it('is reported without its suffix, in a rule file and in a PrometheusRule', () => {
    assert.deepEqual(
      check({ alert: 'Slow', expr: `rate(${OLD}_count{job="a"}[5m])`, annotations: { note: OLD } }),
      GONE,
    );
    const spec = JSON.stringify({ groups: [{ rules: [{ expr: `${OLD}_sum` }] }] });
    assert.deepEqual(
      problems(`apiVersion: monitoring.coreos.com/v1\nkind: PrometheusRule\nspec: ${spec}`, '1.30'),
      GONE,
    );
  });

  it('is reported inside a ConfigMap', () => {
    const data = JSON.stringify({ 'site.rules': file({ expr: `${OLD}_bucket` }) });
    assert.deepEqual(problems(`apiVersion: v1\nkind: ConfigMap\ndata: ${data}`, '1.30'), GONE);
  });

  it('is quiet when the file records that name', () => {
    assert.deepEqual(check({ expr: `${OLD}_sum > 1` }, { record: `${OLD}_sum`, expr: `${NEW}_sum` }), []);
  });

  it('is quiet with a fallback to its successor, and only then', () => {
    assert.deepEqual(check({ expr: `sum(rate(${OLD}_sum[5m]) or rate(${NEW}_sum[5m])) > 1` }), []);
    assert.deepEqual(check({ expr: `rate(${OLD}_sum[5m]) > 1 or up == 0` }), GONE);
    assert.deepEqual(check({ expr: `${OLD}_sum or vector(0)` }), GONE);
  });
});
