import * as vscode from 'vscode';
import { inform } from '../messages';
import type { Server } from '../server';

export async function downloadNotes(server: Server): Promise<void> {
  // VS Code applies its proxy setting to the extension host only, and the server is a process of its own.
  const http = vscode.workspace.getConfiguration('http');
  const params = { proxy: http.get<string>('proxy') || undefined, noProxy: http.get<string[]>('noProxy') };
  const result = await server.requestWithProgress('Downloading release notes', 'kubeChangelog/syncNotes', params);
  if (result) inform(result.summary);
}
