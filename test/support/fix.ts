import assert from 'node:assert/strict';
import { fixAll } from '../../server/src/analysis/fixes/fix-all';
import { analyse, dedent } from './check';

export function fixed(text: string, version: string, extra = {}) {
  const { source, options } = analyse(text, version, extra);
  const result = fixAll(source, options);
  assert.equal(fixAll({ ...source, text: result.text }, options).text, result.text, 'a second run changed the file');
  return result;
}

/** Takes a diff: `-` starts a line that the fix removes, `+` one that it adds, and a blank one that it keeps. */
export function checkFix(diff: string, version = '1.34', extra = {}) {
  const lines = diff.replace(/^\n/, '').trimEnd().split('\n');
  const margin = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  const side = (dropped: string) =>
    lines.flatMap((line) => (line[margin] === dropped ? [] : [`${line.slice(margin + 1)}\n`])).join('');
  for (const eol of ['\n', '\r\n']) {
    assert.equal(fixed(side('+').replaceAll('\n', eol), version, extra).text, side('-').replaceAll('\n', eol));
  }
}

export function checkLeft(text: string, reason: RegExp, version = '1.34', extra = {}) {
  const result = fixed(text, version, extra);
  assert.equal(result.text, dedent(text));
  assert.match(result.decisions.map((decision) => decision.reason).join('\n'), reason);
}
