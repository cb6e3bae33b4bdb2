import * as vscode from 'vscode';
import { count, inform } from '../messages';
import type { Server } from '../server';

export async function checkWorkspace(server: Server): Promise<void> {
  if (!vscode.workspace.workspaceFolders?.length) return inform('Open a folder to check its files.');
  const result = await server.requestWithProgress('Checking the workspace', 'kubeChangelog/checkWorkspace', {});
  if (!result) return;
  const { files, errors, warnings } = result;
  inform(`Checked ${count(files, 'file')}: ${count(errors, 'error')} and ${count(warnings, 'warning')}.`);
  if (errors + warnings > 0) await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
}
