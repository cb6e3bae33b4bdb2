import { ancestry, type Site } from '../../manifest/site';
import type { Context } from '../view';
import { Draft } from './editing/draft';
import { BEHIND_ALIAS, type Path } from './editing/tree';
import { LeftToPerson, type Remedy } from './remedy';

export interface FixContext extends Context {
  /** The section's text. */
  readonly text: string;
}

/** A way to mend a finding, not yet tried. */
export interface Plan {
  readonly title: string;
  /** The mapping to rewrite. */
  readonly root: Site;
  readonly suggestion?: boolean;
  rewrite(draft: Draft): void;
}

export function attempt({ title, root, suggestion, rewrite }: Plan, context: FixContext): Remedy | undefined {
  if (root.node.kind !== 'mapping') return undefined;
  try {
    checkSurroundings(root);
    const draft = new Draft(context.text, root.node, context);
    rewrite(draft);
    const edits = draft.edits();
    return edits.length > 0 ? { title, edits, scope: draft.scope, suggestion } : undefined;
  } catch (error) {
    if (error instanceof LeftToPerson) return { reason: error.message };
    throw error;
  }
}

/** A document inside a string can be edited in place only where the string keeps its text as it is. */
function checkSurroundings(site: Site): void {
  for (const { node } of ancestry(site.parent)) {
    if (node.kind !== 'scalar') continue;
    if (node.shared) throw new LeftToPerson(BEHIND_ALIAS);
    if (node.style !== 'literal') throw new LeftToPerson('it stands inside a quoted or folded string');
  }
}

/** The outermost mapping around a site within its own object, which may be in a string or an item of a `List`. */
export function topMappingOf(site: Site): Site {
  let top = site;
  for (const step of ancestry(site)) {
    if (step.node.kind === 'mapping') top = step;
    const { parent, key, index } = step;
    const isListItem = index !== undefined && parent?.key?.value === 'items' && !parent.parent?.parent;
    if (isListItem || parent?.node.kind === 'scalar' || (!key && index === undefined)) break;
  }
  return top;
}

export function pathFrom(root: Site, site: Site): Path {
  const steps = [...ancestry(site)];
  const inner = steps.slice(
    0,
    steps.findIndex(({ node }) => node === root.node),
  );
  return inner.reverse().map(({ key, index }) => key?.value ?? index ?? 0);
}
