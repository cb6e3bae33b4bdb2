import assert from 'node:assert/strict';
import { join } from 'node:path';
import { Analysis } from '../../server/src/analysis/analysis';
import { codeOf } from '../../server/src/analysis/finding';
import { Changelog } from '../../server/src/changelog/changelog';
import { parseVersion } from '../../server/src/history/version';
import { openDataset } from '../../server/src/host/facts';

export const ROOT = join(__dirname, '..', '..');
export const dataset = openDataset(ROOT);
export const changelog = new Changelog(dataset);

/** Removes the indentation that a template literal shares, and its first line break. */
export function dedent(text: string) {
  const indent = /^\n( *)/.exec(text)?.[1];
  return indent === undefined ? text : text.replaceAll(`\n${indent}`, '\n').slice(1).replace(/ +$/, '');
}

/** `extra` takes `path`, `language`, `gates`, `apis`, `chart` and `definitions`. */
export function analyse(text: string, version: string, { path = 'test.yaml', language, gates, apis, ...rest } = {}) {
  const target = { ...parseVersion(version), gates, apis };
  return new Analysis({ path, language, text: dedent(text) }, { dataset, target, ...rest });
}

/** Errors and warnings as `severity code text-under-the-squiggle`, so that ranges are checked too. */
export function problems(text: string, version: string, extra = {}) {
  const { findings, source } = analyse(text, version, extra);
  return findings
    .filter(({ severity }) => severity === 'error' || severity === 'warning')
    .map((finding) => `${finding.severity} ${codeOf(finding)} ${source.text.slice(finding.start, finding.end)}`);
}

/** Analyses a fixture that has a `$0` cursor. */
export function atCursor(fixture: string, version: string, extra = {}) {
  const text = dedent(fixture);
  const offset = text.indexOf('$0');
  assert.ok(offset >= 0, 'the fixture has no $0');
  return { analysis: analyse(text.replace('$0', ''), version, extra), offset };
}

export function explainAt(fixture: string, version: string, extra = {}) {
  const { analysis, offset } = atCursor(fixture, version, extra);
  return analysis.explainAt(offset, changelog)?.explanation;
}
