import { readEmbedded } from '../embedded';
import { ancestry, type Site } from '../site';

/** Each level is parsed again with the one around it, and real files go no deeper than two. */
const MAX_DEPTH = 4;

/** The top of a document inside a string. Its parent is the string. */
export interface EmbeddedRoot extends Site {
  /** `stored`: it is only known to be kept, as in a ConfigMap. `used`: its place says that a tool reads it. */
  readonly embedded: 'stored' | 'used';
}

/** The documents in a string. Its syntax errors are not ours: the text may be meant for anything. */
export function rootsIn(site: Site | undefined, text: string, embedded: EmbeddedRoot['embedded']): EmbeddedRoot[] {
  if (site?.node.kind !== 'scalar' || embeddedRootsAbove(site).length >= MAX_DEPTH) return [];
  return readEmbedded(site.node, text).documents.map(({ root }) => ({ node: root, parent: site, embedded }));
}

/** Innermost first. */
export function embeddedRootsAbove(site: Site): EmbeddedRoot[] {
  return [...ancestry(site)].filter((step): step is EmbeddedRoot => 'embedded' in step);
}
