import type { TextEdit } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { fixAll } from '../../analysis/fixes/fix-all';
import { rangeOf } from '../diagnostics';
import type { OpenFile } from '../open-files';
import type { ResultOf } from '../protocol';

export function fixFile(file: OpenFile | undefined): ResultOf<'kubeChangelog/fixAll'> {
  if (!file?.analysis) return null;
  const { text, applied, decisions } = fixAll(file.analysis.source, file.setup.options, file.setup.select);
  return {
    version: file.version,
    edits: editsTo(file.document, text),
    fixed: applied.length,
    decisions: [...new Set(decisions.map(({ reason }) => reason))],
  };
}

/** One edit from the first changed line to the last, so that marks and folds outside it stay. */
function editsTo(document: TextDocument, text: string): TextEdit[] {
  if (text === document.getText()) return [];
  const before = document.getText().split(/(?<=\n)/);
  const after = text.split(/(?<=\n)/);
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const start = before.slice(0, head).join('').length;
  const end = before.slice(0, before.length - tail).join('').length;
  return [{ range: rangeOf(document, { start, end }), newText: after.slice(head, after.length - tail).join('') }];
}
