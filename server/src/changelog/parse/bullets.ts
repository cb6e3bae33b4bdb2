import type { Item } from './blocks';
import { readCredits, type Credited } from './credits';

interface Node {
  readonly item: Item;
  own: Credited;
  readonly children: Node[];
}

export interface Gathered {
  readonly entries: Credited[];
  skipped: number;
}

const DEEPEST = 12;
const LONGEST_LABEL = 40;

/** Decides which bullets of one section belong together, by where their credits stand. */
export function gatherEntries(items: readonly Item[], own: boolean): Gathered {
  const gathered: Gathered = { entries: [], skipped: 0 };
  for (const root of nest(items, own)) collect(root, '', gathered);
  return gathered;
}

function nest(items: readonly Item[], own: boolean): Node[] {
  const roots: Node[] = [];
  const path: Node[] = [];
  for (const item of items) {
    const node: Node = { item, own: readCredits(item.lines.join('\n'), own), children: [] };
    const previous = path.at(-1);
    if (previous && node.own.text === '' && !isClosed(previous)) {
      previous.own = { ...node.own, text: previous.own.text };
      continue;
    }
    for (let top = previous; top && (path.length >= DEEPEST || !holds(top, item)); top = path.at(-1)) path.pop();
    (path.at(-1)?.children ?? roots).push(node);
    path.push(node);
  }
  return roots;
}

function isClosed({ own }: Node): boolean {
  return own.credits.length > 0 || own.foreign;
}

/** Entries of one list can differ by one space, so that much nests a bullet only under one that awaits its credit. */
function holds(parent: Node, item: Item): boolean {
  if (parent.item.type === 'paragraph' || item.type === 'paragraph') return false;
  const depth = item.indent - parent.item.indent;
  const last = parent.children.at(-1);
  return depth > 1 || (depth === 1 && !isClosed(parent) && !(last && hasCredit(last)));
}

function hasCredit(node: Node): boolean {
  return isClosed(node) || node.children.some(hasCredit);
}

function flatten(node: Node): Node[] {
  return [node, ...node.children.flatMap(flatten)];
}

function collect(node: Node, label: string, gathered: Gathered): void {
  const all = flatten(node);
  const [closing, ...others] = all.filter(isClosed);
  if (isClosed(node)) {
    emit([node, ...node.children.filter((child) => !hasCredit(child)).flatMap(flatten)], node, label, gathered);
    for (const child of node.children.filter(hasCredit)) collect(child, '', gathered);
  } else if (closing && others.length === 0 && closing === all.at(-1)) {
    emit(all, closing, label, gathered);
  } else {
    gathered.skipped++;
    // A short parent, such as "kubelet:", says what the entries under it are about.
    const { text } = node.own;
    const inner = text.length <= LONGEST_LABEL ? text.replace(/[:.]$/, '') : '';
    for (const child of node.children) collect(child, inner, gathered);
  }
}

function emit(nodes: readonly Node[], { own }: Node, label: string, gathered: Gathered): void {
  const text = nodes.map((node) => node.own.text).join('\n- ');
  if (own.foreign) gathered.skipped++;
  else gathered.entries.push({ ...own, text: label ? `${label}: ${text}` : text });
}
