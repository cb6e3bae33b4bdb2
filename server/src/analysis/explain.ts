import type { Changelog } from '../changelog/changelog';
import { explanationOf, type Explanation } from './explanation';
import type { Context } from './view';
import { VIEWS } from './views';

/** The story of a subject given by name, as `explain` takes it. */
export function explainName(name: string, context: Context, changelog: Changelog): Explanation | undefined {
  for (const view of Object.values(VIEWS)) {
    const description = view.lookUp?.(name.trim(), context);
    if (description) return explanationOf(view.subject, description, undefined, context, changelog);
  }
  return undefined;
}
