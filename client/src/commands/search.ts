import * as vscode from 'vscode';
import { SEARCH_HELP } from '../../../server/src/changelog/search/query';
import { HOVER_COMMANDS, type SearchHit } from '../../../server/src/lsp/protocol';
import { openAddress, pickText, showFailure } from '../messages';
import type { Server } from '../server';

interface LinkButton extends vscode.QuickInputButton {
  readonly url: string;
}

interface Item extends vscode.QuickPickItem {
  readonly url?: string;
  readonly buttons?: readonly LinkButton[];
}

const TITLE = 'Search the Kubernetes Changelog';
const NOTHING: Item = { label: 'No entry matches', alwaysShow: true };
const DOWNLOAD: Item = {
  label: '$(cloud-download) Download Release Notes',
  description: 'to search their wording too',
  alwaysShow: true,
};

export function searchChangelog(server: Server): void {
  const picker = vscode.window.createQuickPick<Item>();
  picker.title = TITLE;
  picker.placeholder = SEARCH_HELP;
  // The server ranks the entries. The published typings lack the switch that keeps its order.
  Object.assign(picker, { sortByLabel: false });

  // One question at a time: keystrokes that arrive meanwhile are answered together.
  async function answer(): Promise<void> {
    if (picker.busy) return;
    picker.busy = true;
    try {
      for (let query: string | undefined; query !== picker.value;) {
        query = picker.value;
        const { hits, hasNotes } = await server.request('kubeChangelog/search', { query });
        const items = hits.length === 0 && query.trim() ? [NOTHING] : hits.map(itemOf);
        picker.title = hasNotes ? TITLE : `${TITLE} (names and facts only: no release notes yet)`;
        picker.items = hasNotes ? items : [...items, DOWNLOAD];
      }
    } catch (error) {
      showFailure(error);
    }
    picker.busy = false;
  }

  picker.onDidChangeValue(answer);
  picker.onDidTriggerItemButton(({ button }) => openAddress((button as LinkButton).url));
  picker.onDidAccept(async () => {
    const [item] = picker.selectedItems;
    if (!item || item === NOTHING) return;
    picker.hide();
    await (item.url ? openAddress(item.url) : vscode.commands.executeCommand(HOVER_COMMANDS.downloadNotes));
  });
  picker.onDidHide(() => picker.dispose());
  picker.show();
  void answer();
}

function itemOf(hit: SearchHit): Item {
  const name = hit.cve ?? `#${hit.pr}`;
  const about = hit.subjects.join(', ');
  const facts = [hit.version, name, (hit.text || about) && hit.summary, hit.author && `@${hit.author}`];
  return {
    label: `${hit.actionRequired ? '$(warning) ' : ''}${pickText(hit.text ?? (about || hit.summary))}`,
    detail: pickText(facts.filter(Boolean).join(' · ')),
    alwaysShow: true,
    url: hit.url,
    buttons: [
      hit.cve
        ? button('shield', `Open ${name}`, hit.url)
        : button('git-pull-request', `Open Pull Request ${name}`, hit.url),
      ...(hit.kepUrl ? [button('lightbulb', `Open KEP-${hit.kep}`, hit.kepUrl)] : []),
      button('book', `Open the Changelog of ${hit.version}`, hit.changelogUrl),
    ],
  };
}

function button(icon: string, tooltip: string, url: string): LinkButton {
  return { iconPath: new vscode.ThemeIcon(icon), tooltip, url };
}
