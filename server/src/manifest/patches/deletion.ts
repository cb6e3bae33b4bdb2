import { pairOf, textOf, type Node } from '../syntax/node';

/** A patch that deletes something old is the cure, not a use of it. */
export function isDeletion(node: Node): boolean {
  return textOf(pairOf(node, '$patch')?.value) === 'delete';
}
