import { COMPONENT_FINDERS, optionFileSections } from './components';
import { CUSTOM_FINDERS } from './custom';
import type { FindOptions } from './finder';
import type { Reference } from './reference';
import { splitSections } from './sections';
import type { Problem, Section, Source } from './source';
import { USAGE_FINDERS } from './usage';
import { Walker } from './walker';

const FINDERS = [...USAGE_FINDERS, ...COMPONENT_FINDERS, ...CUSTOM_FINDERS];

export interface SectionReferences {
  readonly references: readonly Reference[];
  readonly problems: readonly Problem[];
  /** The template that `helm template` rendered it from. */
  readonly origin?: string;
}

export function sectionsOf(source: Source, options: FindOptions): Section[] {
  return optionFileSections(source) ?? splitSections(source, options);
}

export function readReferences(section: Section, path: string, options: FindOptions): SectionReferences {
  const { documents, problems } = section.read();
  const walker = new Walker(path, section.text, options, FINDERS);
  for (const { root } of documents) walker.readDocument({ node: root });
  return { references: walker.references, problems: [...problems, ...walker.problems], origin: documents[0]?.origin };
}
