import assert from 'node:assert/strict';
import { fieldView } from '../../server/src/analysis/subjects/field';
import { valueView } from '../../server/src/analysis/subjects/value';
import { FIELDS, type Field } from '../../server/src/history/facts/field';
import { FIELD_RULES, VALUE_RULES, type Rule } from '../../server/src/history/facts/rule';
import { rulesOf } from '../../server/src/history/rules';
import { dataset } from '../support/check';

const context = { dataset, target: { minor: dataset.newest } };
const fields = dataset.table(FIELDS).all();

function rulesOn(field: Field): Rule[] {
  const { own, values } = rulesOf(dataset, field);
  return [...own, ...values];
}

function namesWithout(marked: readonly Field[], covers: (rule: Rule) => boolean): string[] {
  assert.ok(marked.length > 50, 'the table of fields has lost its marks');
  return marked.filter((field) => !rulesOn(field).some(covers)).map(({ name }) => name);
}

describe('every mark in upstream Go source', () => {
  it('that is a gate tag has a guard', () => {
    const tagged = fields.filter(({ marks }) => marks?.gates?.some(({ by }) => by === 'tag'));
    assert.deepEqual(
      namesWithout(tagged, ({ guards }) => guards !== undefined),
      [],
    );
  });

  it('that is a deprecation has a dated event', () => {
    const deprecated = fields.filter(({ marks }) => marks?.deprecated);
    assert.deepEqual(
      namesWithout(deprecated, ({ events }) => events.some(({ type }) => type === 'deprecated')),
      [],
    );
  });
});

describe('every rule', () => {
  it('has a timeline under the name that a gate lists it by', () => {
    const untold = [
      ...dataset
        .table(FIELD_RULES)
        .all()
        .map(({ path }) => ({ path, view: fieldView })),
      ...dataset
        .table(VALUE_RULES)
        .all()
        .map(({ path }) => ({ path, view: valueView })),
    ].filter(({ path, view }) => {
      const description = path === undefined ? undefined : view.lookUp?.(path, context);
      return path !== undefined && !description?.events.length;
    });
    assert.deepEqual(
      untold.map(({ path }) => path),
      [],
    );
  });
});
