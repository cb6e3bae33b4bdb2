import type { Label } from '../../history/facts/label';
import type { LabelReference } from '../../manifest/usage/references';
import { child, isNull, itemsOf, textOf, type Node } from '../../manifest/syntax/node';
import { isTakenAway } from './written';

/** Whether an old key does no harm where it stands, mostly because its successor stands beside it. */
export function isHarmless(reference: LabelReference): boolean {
  const { label, use, site, holder, object } = reference;
  if (isTakenAway(site)) return true;
  const successor = label.advice?.replacement;
  const list = site.parent?.parent?.node;
  switch (use) {
    case 'metadata':
      if (label.filledIn && object.exported) return true;
      if (label.role === 'node label' && successor !== undefined && child(holder.site.node, successor)) return true;
      return hasTwin(label, reference.key, holder.site.parent.parent?.node);
    case 'taint':
      return object.exported || itemsOf(list).some((taint) => keyIn(taint) === successor);
    case 'toleration':
      // Tolerating a taint that no node has costs nothing; the harm lies in not tolerating its successor.
      return successor === undefined || isPartial(list) || itemsOf(list).some((item) => tolerates(item, successor));
    case 'nodeAffinity':
    case 'allowedTopology':
      return successor !== undefined && hasAlternative(reference, successor);
    default:
      return false;
  }
}

function keyIn(node: Node | undefined): string | undefined {
  return textOf(child(node, 'key'));
}

function isPartial(node: Node | undefined): boolean {
  return node?.kind === 'sequence' && node.partial === true;
}

function tolerates(toleration: Node, key: string): boolean {
  if (keyIn(toleration) === key) return true;
  const written = child(toleration, 'key');
  const isBlank = !written || isNull(written) || textOf(written) === '';
  const effect = textOf(child(toleration, 'effect')) ?? '';
  return isBlank && textOf(child(toleration, 'operator')) === 'Exists' && ['', 'NoSchedule'].includes(effect);
}

/** Terms are alternatives and a term's expressions must all hold: either way a manifest can cover both keys. */
function hasAlternative({ site, holder }: LabelReference, successor: string): boolean {
  const expressions = holder.holder;
  if (!expressions) return false;
  const mentions = (list: Node | undefined): boolean => itemsOf(list).some((item) => keyIn(item) === successor);
  const operator = textOf(child(site.parent?.node, 'operator'));
  if (operator === 'DoesNotExist' || operator === 'NotIn') return mentions(expressions.site.node);
  const term = expressions.site.parent;
  // A preferred term stands one level further down, below its weight.
  const wrapper = term.key?.value;
  const siblings = itemsOf((wrapper === undefined ? term : term.parent)?.parent?.node);
  return siblings
    .map((sibling) => (wrapper === undefined ? sibling : child(sibling, wrapper)))
    .some((other) => other !== term.node && mentions(child(other, expressions.site.key.value)));
}

function hasTwin({ twins = [], key }: Label, written: string, owner: Node | undefined): boolean {
  const suffix = written.slice(key.length - 1);
  const step = (node: Node | undefined, name: string): Node | undefined =>
    name === '*' ? itemsOf(node).find((item) => textOf(child(item, 'name')) === suffix) : child(node, name);
  return twins.some((path) => {
    const twin = path.split('.').reduce(step, owner);
    return twin !== undefined && !isNull(twin);
  });
}
