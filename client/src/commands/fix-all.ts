import * as vscode from 'vscode';
import { count, inform } from '../messages';
import type { Server } from '../server';

export async function fixAll(server: Server): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  const result = document && (await server.request('kubeChangelog/fixAll', { uri: document.uri.toString() }));
  if (!document || !result) return inform('Open a Kubernetes file to fix it.');
  const edit = new vscode.WorkspaceEdit();
  for (const { range, newText } of result.edits) {
    const { start, end } = range;
    edit.replace(document.uri, new vscode.Range(start.line, start.character, end.line, end.character), newText);
  }
  if (result.fixed > 0 && (document.version !== result.version || !(await vscode.workspace.applyEdit(edit))))
    throw new Error('The file changed or is read-only, so nothing was fixed.');
  const fixed =
    result.fixed > 0 ? `Fixed ${count(result.fixed, 'finding')}.` : 'Nothing here can be fixed automatically.';
  const left = result.decisions.length > 0 ? ` Left for you to decide: ${result.decisions.join('; ')}.` : '';
  inform(fixed + left);
}
