import * as vscode from 'vscode';
import type { ParamsOf } from '../../../server/src/lsp/protocol';
import { inform } from '../messages';
import { releaseOf, supportOf } from '../releases';
import type { Server } from '../server';

export type Question = ParamsOf<'kubeChangelog/planUpgrade'>;

/** Asks which folder and which two releases. The start is the target, where one is set and a later release is known. */
export async function askQuestion(server: Server): Promise<Question | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length === 0) inform('Open a folder to plan its upgrade.');
  const placeHolder = 'Plan the upgrade of which folder?';
  const folder = folders.length > 1 ? await vscode.window.showWorkspaceFolderPick({ placeHolder }) : folders[0];
  if (!folder) return undefined;

  const active = vscode.window.activeTextEditor?.document.uri;
  const uri = active && vscode.workspace.getWorkspaceFolder(active)?.index === folder.index ? active : folder.uri;
  const { version, releases } = await server.request('kubeChangelog/target', { uri: uri.toString() });
  const items = releases.map((release) => ({ label: release.version, description: supportOf(release), release }));
  const target = items.slice(1).find(({ release }) => release === releaseOf(version, releases));
  const title = 'Plan Upgrade';
  const from =
    target ?? (await vscode.window.showQuickPick(items.slice(1), { title, placeHolder: 'From which version?' }));
  if (!from) return undefined;
  const later = items.slice(0, items.indexOf(from)).reverse();
  const to = await vscode.window.showQuickPick(later, { title, placeHolder: `From ${from.label} to which version?` });
  return to && { from: from.label, to: to.label, folder: folder.uri.toString() };
}
