import * as vscode from 'vscode';
import type { TargetStatus } from '../../server/src/lsp/protocol';
import { isRelevant } from './documents';
import { isPastEndOfLife, releaseOf, supportOf } from './releases';
import type { Server } from './server';

/** Shows the active file's target while that file is one of ours. */
export class TargetStatusBar implements vscode.Disposable {
  readonly item = vscode.window.createStatusBarItem('kubeChangelog.target', vscode.StatusBarAlignment.Right, 90);
  private readonly listeners: vscode.Disposable;
  private shown = false;
  private updates = 0;

  constructor(
    private readonly server: Server,
    private readonly onShown: (status: TargetStatus) => void,
  ) {
    this.item.name = 'Kubernetes Target Version';
    this.item.command = 'kubeChangelog.selectTarget';
    const update = (): void => void this.update();
    this.listeners = vscode.Disposable.from(
      server.onDidChange(update),
      vscode.window.onDidChangeActiveTextEditor(update),
      // A new file becomes a manifest while it is typed, or when it is given a language.
      vscode.workspace.onDidOpenTextDocument(() => this.shown || update()),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (!this.shown && document === vscode.window.activeTextEditor?.document) update();
      }),
    );
    update();
  }

  dispose(): void {
    this.listeners.dispose();
    this.item.dispose();
  }

  private async update(): Promise<void> {
    const update = ++this.updates;
    const active = vscode.window.activeTextEditor?.document;
    const document = active && isRelevant(active) ? active : undefined;
    const status =
      document &&
      (await this.server.request('kubeChangelog/target', { uri: document.uri.toString() }).catch(() => undefined));
    if (update !== this.updates) return;
    if (this.shown !== Boolean(status?.hasSubjects)) {
      this.shown = !this.shown;
      void vscode.commands.executeCommand('setContext', 'kubeChangelog.isKubernetesFile', this.shown);
    }
    if (!status?.hasSubjects) return this.item.hide();

    const release = releaseOf(status.version, status.releases);
    const mark = release && isPastEndOfLife(release) ? ' (end of life)' : '';
    const assumed = status.source === 'default' ? ' (assumed)' : '';
    const support = release && supportOf(release);
    this.item.text = status.version ? `$(history) K8s ${status.version}${assumed}${mark}` : '$(error) K8s: bad target';
    this.item.backgroundColor = status.version ? undefined : new vscode.ThemeColor('statusBarItem.errorBackground');
    this.item.tooltip = [
      status.problem ?? `Checked against Kubernetes ${status.version}${support ? ` (${support})` : ''}.`,
      originOf(status),
      'Click to change it.',
    ].join('\n');
    this.item.show();
    this.onShown(status);
  }
}

function originOf({ source, location }: TargetStatus): string {
  if (source === 'default') return 'No target is set, so this is the newest known release.';
  if (!location) return 'It comes from the setting kubeChangelog.targetVersion.';
  return `It comes from ${vscode.workspace.asRelativePath(vscode.Uri.parse(location.uri))}.`;
}
