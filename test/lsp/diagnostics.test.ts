import assert from 'node:assert/strict';
import { DiagnosticTag } from 'vscode-languageserver';
import { cronJob, Editor, REMOVED } from './editor';

describe('language server: diagnostics', () => {
  afterEach(Editor.stopAll);

  for (const transport of ['stdio', 'node-ipc'] as const) {
    it(`follows a document from opening to closing over ${transport}`, async () => {
      const editor = await Editor.start({ transport });
      await editor.open('a.yaml', cronJob());
      await editor.shows('a.yaml', REMOVED);
      await editor.replace('a.yaml', 'v1beta1', 'v1');
      await editor.shows('a.yaml', []);
      await editor.replace('a.yaml', '', `${cronJob()}---\n`);
      await editor.shows('a.yaml', REMOVED);
      await editor.close('a.yaml');
      await editor.shows('a.yaml', []);
    });
  }

  it('tags a deprecation and links its code to the pull request', async () => {
    const editor = await Editor.start({ settings: { targetVersion: '1.22' } });
    await editor.open('a.yaml', cronJob());
    await editor.shows('a.yaml', ['warning api-deprecated batch/v1beta1']);
    const [{ tags, codeDescription, source }] = editor.latest('a.yaml').diagnostics;
    assert.deepEqual(tags, [DiagnosticTag.Deprecated]);
    assert.match(codeDescription.href, /^https:\/\/github\.com\/kubernetes\/kubernetes\/pull\/\d+$/);
    assert.equal(source, 'kube-changelog');
  });

  it('has exact ranges in JSON, after CRLF and astral characters, in untitled and in option files', async () => {
    const editor = await Editor.start();
    await editor.open('a.json', '{\r\n"😀": 1, "kind": "CronJob", "apiVersion": "batch/v1beta1"}', 'json');
    await editor.open('untitled:Untitled-1', cronJob());
    await editor.open('default/kubelet', 'KUBELET_EXTRA_ARGS=--feature-gates=DynamicKubeletConfig=true', 'plaintext');
    await editor.shows('a.json', ['error api-removed "batch/v1beta1"']);
    await editor.shows('untitled:Untitled-1', REMOVED);
    await editor.shows('default/kubelet', ['error gate-removed DynamicKubeletConfig']);
  });

  it('reads no other language as YAML', async () => {
    const editor = await Editor.start();
    await editor.open('notes.md', cronJob(), 'markdown');
    await editor.shows('notes.md', []);
  });

  const broken = `apiVersion: v1\nkind: Pod\nmetadata: {name: "a\n---\n${cronJob()}`;

  it("leaves a syntax error to the editor's YAML support, and checks the other documents", async () => {
    const editor = await Editor.start();
    await editor.open('a.yaml', broken);
    await editor.shows('a.yaml', REMOVED);
  });

  it('reports a syntax error when the client says that nothing else will', async () => {
    const editor = await Editor.start({ initializationOptions: { reportYamlSyntax: true } });
    await editor.open('a.yaml', broken);
    const codes = () => editor.latest('a.yaml').diagnostics.map(({ code }) => code);
    await editor.until(() => assert.deepEqual(codes(), ['file-unreadable', 'api-removed']));
  });

  it('reports a syntax error in a Helm template, which no YAML support reads', async () => {
    const editor = await Editor.start();
    await editor.open('a.yaml', broken, 'helm');
    const codes = () => editor.latest('a.yaml').diagnostics.map(({ code }) => code);
    await editor.until(() => assert.deepEqual(codes(), ['file-unreadable', 'api-removed']));
  });

  it('checks a burst of edits together', async () => {
    const editor = await Editor.start();
    await editor.open('a.yaml', cronJob());
    await Promise.all(Array.from({ length: 300 }, () => editor.replace('a.yaml', 'name: ', 'name: a')));
    await editor.shows('a.yaml', REMOVED);
    assert.ok(editor.published.length < 150, `${editor.published.length} publications`);
  });

  it('outlives bad input and bad requests', async () => {
    const editor = await Editor.start();
    await editor.open('deep.yaml', `apiVersion: v1\nkind: Pod\nspec: ${'['.repeat(4000)}`);
    await editor.open('binary.yaml', 'apiVersion: \0\uD800\x1b');
    await editor.notify('textDocument/didOpen', {});
    await editor.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: 'file:', type: 1 }, {}] });
    await assert.rejects(editor.request('kubeChangelog/search', {}));
    const nowhere = { textDocument: { uri: editor.uri('closed.yaml') }, position: { line: 9e9, character: -1 } };
    assert.equal(await editor.request('textDocument/hover', nowhere), null);
    await editor.open('a.yaml', cronJob());
    await editor.shows('a.yaml', REMOVED);
  });
});
