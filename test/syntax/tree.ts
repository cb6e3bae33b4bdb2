import type { Content } from '../../server/src/manifest/source';
import type { Node } from '../../server/src/manifest/syntax/node';

/** A node as plain data, with `?` for each run of unknown characters. */
export function dataOf(node: Node): unknown {
  if (node.kind === 'scalar') return node.value.replace(/\uE000+/g, '?');
  if (node.kind === 'sequence') return node.items.map(dataOf);
  return Object.fromEntries(node.pairs.map(({ key, value }) => [dataOf(key), dataOf(value)]));
}

export function documentsOf({ documents }: Content) {
  return documents.map(({ root }) => dataOf(root));
}

/** All that two parsers must agree on. They are free to differ on blanks and comments after a node. */
export function outlineOf(node: Node, text: string): unknown {
  const { start, end, shared = false } = node;
  if (node.kind === 'scalar') {
    return start === end ? '' : [node.style, node.value, start, text.slice(start, end).trimEnd(), shared];
  }
  const inner = node.kind === 'sequence' ? node.items : node.pairs.flatMap(({ key, value }) => [key, value]);
  return [node.kind, node.flow, start, shared, inner.map((child) => outlineOf(child, text))];
}
