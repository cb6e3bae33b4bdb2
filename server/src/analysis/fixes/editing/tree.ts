import { isNull, pairOf, textOf, type Node } from '../../../manifest/syntax/node';
import { LeftToPerson } from '../remedy';
import { nodesIn } from './layout';

/** Keys and indexes from the top of an object. */
export type Path = readonly (string | number)[];

export const BEHIND_ALIAS = 'the edit would go through a YAML alias, and so change other places too';
export const BEHIND_TEMPLATE = 'a template action hides part of what the edit depends on';

/** The node at a path, unless it is absent or null. Refuses to answer where a template could make the answer wrong. */
export function nodeAt(root: Node, path: Path): Node | undefined {
  let node: Node | undefined = root;
  for (const step of path) {
    if (!node) return undefined;
    if (node.kind === 'scalar' ? node.templated : node.partial && step !== 'apiVersion' && node !== root)
      throw new LeftToPerson(BEHIND_TEMPLATE);
    const next: Node | undefined =
      typeof step === 'string' ? pairOf(node, step)?.value : node.kind === 'sequence' ? node.items[step] : undefined;
    if (!next && node.kind !== 'scalar' && node.partial) throw new LeftToPerson(BEHIND_TEMPLATE);
    node = next;
  }
  return node && !isNull(node) ? node : undefined;
}

export function textAt(root: Node, path: Path): string | undefined {
  const node = nodeAt(root, path);
  const text = textOf(node);
  if (node?.kind === 'scalar' && text === undefined) throw new LeftToPerson(BEHIND_TEMPLATE);
  return text;
}

/** The keys or indexes directly below a path. */
export function stepsAt(root: Node, path: Path): (string | number)[] {
  const node = nodeAt(root, path);
  if (node && (node.kind === 'scalar' ? node.templated : node.partial)) throw new LeftToPerson(BEHIND_TEMPLATE);
  if (node?.kind === 'mapping') return [...new Set(node.pairs.map(({ key }) => key.value))];
  return node?.kind === 'sequence' ? node.items.map((_, index) => index) : [];
}

/** Why the text of a node cannot be moved, copied or dropped as a whole. */
export function obstacleIn(top: Node): string | undefined {
  for (const node of nodesIn(top)) {
    if (node.shared) return BEHIND_ALIAS;
    if (node.kind !== 'scalar' && node.partial) return BEHIND_TEMPLATE;
  }
  return undefined;
}
