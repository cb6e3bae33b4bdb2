import { CompletionItemKind, CompletionItemTag, type CompletionItem } from 'vscode-languageserver';
import { rangeOf } from '../diagnostics';
import type { OpenFiles } from '../open-files';
import type { Cursor } from '../protocol';

export function complete(files: OpenFiles, { uri, position }: Cursor): CompletionItem[] {
  const file = files.get(uri);
  const found = file?.analysis?.completeAt(file.document.offsetAt(position));
  if (!file || !found) return [];
  const range = rangeOf(file.document, found.span);
  return found.items.map(({ name, detail, deprecated }) => ({
    label: name,
    labelDetails: { description: detail },
    detail,
    kind: CompletionItemKind.EnumMember,
    tags: deprecated ? [CompletionItemTag.Deprecated] : undefined,
    textEdit: { range, newText: name },
  }));
}
