import { setTimeout as pause } from 'node:timers/promises';
import type { ClientCapabilities, Connection } from 'vscode-languageserver';
import { SETTINGS_SECTION } from './protocol';

/** How long checks wait for the first answer, from an editor that promised one and from one that did not. */
const PATIENCE_MS = { promised: 5000, unpromised: 500 };

/** Asks an editor for its settings. Small clients answer without saying that they can, and some never answer. */
export class SettingsQuestion {
  private editor: 'untried' | 'answers' | 'silent';
  private readonly patienceMs: number;

  constructor(
    private readonly connection: Connection,
    { workspace }: ClientCapabilities,
  ) {
    this.editor = workspace?.configuration === false ? 'silent' : 'untried';
    this.patienceMs = workspace?.configuration ? PATIENCE_MS.promised : PATIENCE_MS.unpromised;
  }

  /** One section for each scope, or none. `askAgain` is called when an editor that seemed silent answers after all. */
  async ask(scopes: readonly (string | undefined)[], askAgain: () => void): Promise<readonly unknown[]> {
    if (this.editor === 'silent') return [];
    const answer = this.connection.workspace
      .getConfiguration(scopes.map((scopeUri) => ({ scopeUri, section: SETTINGS_SECTION })))
      .catch(() => null)
      .then((sections: unknown): unknown[] => {
        const late = this.editor === 'silent';
        this.editor = 'answers';
        if (late) askAgain();
        return Array.isArray(sections) ? sections.map(unlessEmpty) : [];
      });
    if (this.editor === 'answers') return answer;
    const sections = await Promise.race([answer, pause(this.patienceMs, undefined, { ref: false })]);
    if (!sections) this.editor = 'silent';
    return sections ?? [];
  }
}

/** An empty section must not hide settings that the editor pushes. */
function unlessEmpty(section: unknown): unknown {
  return Object.keys(section ?? {}).length > 0 ? section : undefined;
}
