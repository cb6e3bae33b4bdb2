import * as vscode from 'vscode';
import { HOVER_COMMANDS, type TargetStatus } from '../../server/src/lsp/protocol';

/** The two questions that we ask unprompted, each once and never both at the same time. */
export function welcome({ workspaceState, globalState }: vscode.ExtensionContext): (status: TargetStatus) => void {
  let asking = false;

  async function ask(state: vscode.Memento, key: string, text: string, answers: Record<string, string>): Promise<void> {
    asking = true;
    await state.update(key, true);
    const answer = await vscode.window.showInformationMessage(text, ...Object.keys(answers));
    const command = answer && answers[answer];
    if (command) await vscode.commands.executeCommand(command);
    asking = false;
  }

  return ({ source, version, hasNotes }) => {
    if (asking) return;
    // Each window without a folder has a state of its own, and would ask anew.
    const state = vscode.workspace.workspaceFolders?.length ? workspaceState : globalState;
    if (source === 'default' && !state.get('askedForTarget')) {
      const text = `Which Kubernetes version do you run? Until you say, files are checked against ${version}.`;
      void ask(state, 'askedForTarget', text, {
        'Choose Version': 'kubeChangelog.selectTarget',
        ...(vscode.workspace.isTrusted && { "Use Cluster's Version": 'kubeChangelog.useClusterVersion' }),
      });
    } else if (!hasNotes && !globalState.get('offeredNotes')) {
      const text = "Download Kubernetes' release notes to read and search their wording? All else works without them.";
      void ask(globalState, 'offeredNotes', text, { 'Download Release Notes': HOVER_COMMANDS.downloadNotes });
    }
  };
}
