import * as vscode from 'vscode';
import type { SubjectParams } from '../../../server/src/lsp/protocol';
import { activeCursor, activeResource } from '../documents';
import { inform } from '../messages';
import type { Server } from '../server';

const SCHEME = 'kube-changelog';

/** A subject's full history, as a Markdown preview. A page's URI holds its question, so it survives a reload. */
export class HistoryPages implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private readonly registrations: vscode.Disposable;

  constructor(private readonly server: Server) {
    this.registrations = vscode.Disposable.from(
      this.changed,
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, this),
      server.onDidChange(() => {
        for (const { uri } of vscode.workspace.textDocuments) if (uri.scheme === SCHEME) this.changed.fire(uri);
      }),
    );
  }

  /** Without a subject: the one under the cursor, or else one that the user names. */
  async show(given?: SubjectParams): Promise<void> {
    let subject = given ?? activeCursor();
    let page = subject && (await this.server.request('kubeChangelog/history', subject));
    if (!page && !given) {
      const name = await vscode.window.showInputBox({
        title: 'Show Full History',
        placeHolder: 'SidecarContainers, pod.spec.hostUsers or batch/v1beta1/CronJob',
      });
      if (!name) return;
      subject = { name, uri: activeResource()?.toString() };
      page = await this.server.request('kubeChangelog/history', subject);
    }
    if (!page) return inform('No history is known under that name. Search Changelog also finds parts of names.');
    const path = `/${page.title.replaceAll('/', ' ')}.md`;
    const uri = vscode.Uri.from({ scheme: SCHEME, path, query: JSON.stringify({ ...subject, name: page.name }) });
    await vscode.commands.executeCommand('markdown.showPreviewToSide', uri);
  }

  async provideTextDocumentContent({ query }: vscode.Uri): Promise<string> {
    const page = await this.server.request('kubeChangelog/history', JSON.parse(query) as SubjectParams);
    return page?.markdown ?? 'This subject is no longer in the file.';
  }

  dispose(): void {
    this.registrations.dispose();
  }
}
