import assert from 'node:assert/strict';
import type { ResultOf } from '../../server/src/lsp/protocol';
import { bundle, LARGE } from '../inputs/manifests';
import { OUR_SERVER, withEditor, type Editor } from '../measure/editor';
import { median, ms, percentile, sample, timed } from '../measure/figures';
import type { Row } from '../measure/row';
import type { Setting } from '../measure/setting';

const HOVERS = 1000;
const QUERIES = [
  'SidecarContainers',
  'job status updates batched',
  'kubelet deprecated flag removed',
  'pod security admission',
  'ingress pathType sig:network',
  'scheduler metrics 1.29..1.31',
  '#116429',
  'is:action-required kubeadm',
];

export async function* requests(setting: Setting): AsyncGenerator<Row> {
  yield* await withEditor(OUR_SERVER, setting, async (editor) => [await hovers(editor), await searches(editor)]);
}

async function hovers(editor: Editor): Promise<Row> {
  const text = bundle(LARGE.documents, LARGE.lines);
  await editor.open('large.yaml', text);
  const keys = text.split('\n').flatMap((content, line) => {
    const key = /^([ -]*)(?:metadata|spec|replicas|containers|image|resources|ports|selector|rules|data):/.exec(
      content,
    );
    return key ? { line, character: (key[1]?.length ?? 0) + 1 } : [];
  });
  const textDocument = { uri: editor.uriOf('large.yaml') };
  const times = await sample(HOVERS, (index) =>
    timed(async () => {
      const position = keys[(index * 101) % keys.length];
      assert.ok(
        await editor.connection.sendRequest('textDocument/hover', { textDocument, position }),
        `no hover at ${JSON.stringify(position)}`,
      );
    }),
  );
  return latencyRow('Hover in 10,000 lines, in another document each time', times, 2);
}

async function searches(editor: Editor): Promise<Row> {
  const search = (query: string): Promise<ResultOf<'kubeChangelog/search'>> =>
    editor.connection.sendRequest('kubeChangelog/search', { query });
  // The quick pick asks this when it opens, before the first key.
  const { hasNotes } = await search('');
  const typed = QUERIES.flatMap((query) => [...query].map((_, index) => query.slice(0, index + 1)));
  const times = await sample(typed.length, (index) => timed(() => search(typed[index] ?? '')));
  assert.ok((await search('SidecarContainers')).hits.length > 0, 'the search found nothing');
  return latencyRow(`Search keystroke, ${hasNotes ? 'with' : 'without'} the notes pack`, times, 20);
}

function latencyRow(measure: string, times: readonly number[], limit: number): Row {
  const p95 = percentile(times, 0.95);
  const result = `median ${ms(median(times))}, slowest ${ms(Math.max(...times))}`;
  return {
    measure: `${measure}, 95th percentile`,
    ours: ms(p95),
    result,
    goal: `${ms(limit)} or less`,
    met: p95 <= limit,
  };
}
