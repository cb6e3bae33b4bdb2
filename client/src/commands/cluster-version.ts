import * as vscode from 'vscode';
import { SETTINGS_SECTION } from '../../../server/src/lsp/protocol';
import { activeResource } from '../documents';
import { askClusterVersion } from '../kubectl';
import { inform } from '../messages';
import { saveTarget } from '../save-target';
import type { Server } from '../server';

export async function useClusterVersion(server: Server): Promise<void> {
  if (!vscode.workspace.isTrusted)
    throw new Error("Use Cluster's Version runs kubectl, so it needs a trusted workspace.");
  const resource = activeResource();
  const kubectl = vscode.workspace.getConfiguration(SETTINGS_SECTION).get<string>('kubectlPath') || 'kubectl';
  const options = { title: 'Asking kubectl', location: vscode.ProgressLocation.Notification, cancellable: true };
  const version = await vscode.window.withProgress(options, (_progress, cancellation) => {
    const abort = new AbortController();
    cancellation.onCancellationRequested(() => abort.abort());
    return askClusterVersion(kubectl, abort.signal);
  });
  if (!version) return;
  await saveTarget(version, await server.request('kubeChangelog/target', { uri: resource?.toString() }), resource);
  inform(`Your cluster runs Kubernetes ${version}, which is now the target.`);
}
