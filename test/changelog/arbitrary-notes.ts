import fc from 'fast-check';
import assert from 'node:assert/strict';
import { credit, notesOf, PULL } from './fixtures';

const PIECES = [
  ...[
    '\n',
    '\n\n',
    '\r\n',
    '\r',
    ' ',
    '  ',
    '\t',
    '- ',
    '* ',
    '1. ',
    '# ',
    '### ',
    '```',
    '`',
    '*',
    '_',
    '---',
    "'",
    '"',
  ],
  ...[
    '(',
    ')',
    '[',
    ']',
    '<',
    '<!--',
    '-->',
    '![',
    '](',
    '&#27;',
    '&#x202e;',
    '\u001b[31m',
    '\u202e',
    '\u0000',
    '\ud800',
  ],
  ...['# v1.30.2\n', '# v1.30.0-rc.1\n', '### CVE-2030-1234: x\n', '[SIG Node', 'ACTION REQUIRED', 'word', 'NONE'],
  ...[
    credit(12345),
    credit(23456),
    '(#34567, @bo)',
    `[#1](${PULL}/`,
    '[#77777](https://github.com/other/repo/pull/77777)',
  ],
  ...['(#0, @a)', 'spec.', 'Pod ', '--flag', 'batch/v1'],
];

/** Upstream's punctuation in any order. */
export function soup(maxLength: number): fc.Arbitrary<string> {
  const piece = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...PIECES) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
  );
  return fc.array(piece, { maxLength, size: 'max' }).map((pieces) => pieces.join(''));
}

/** What holds for the entries of any text at all. */
export function assertSound(text: string): void {
  const notes = notesOf({ 'CHANGELOG-1.30.md': text });
  assert.equal(new Set(notes.map(({ name }) => name)).size, notes.length);
  for (const note of notes) {
    assert.match(note.name, /^(?:[1-9]\d*|CVE-\d+-\d+)$/);
    assert.notEqual(note.name, '77777');
    assert.ok(text.includes(note.name));
    assert.doesNotMatch(note.text.replaceAll('\n', ''), /[\p{Cc}\p{Cf}\p{Cs}]/u);
  }
}
