import type { Content, ReadOptions, Section, Source } from './source';
import { parse } from './syntax/parse';

const SEPARATOR = /^---(?=\s|$)/gm;

export function splitSections({ text }: Source, _options: ReadOptions): Section[] {
  const starts = [...new Set([0, ...[...text.matchAll(SEPARATOR)].map(({ index }) => index)])];
  return starts.map((start, index) => {
    const part = text.slice(start, starts[index + 1]);
    return { start, text: part, read: () => read(part) };
  });
}

function read(text: string): Content {
  const content = parse(text);
  return text.includes('apiVersion') ? content : { ...content, problems: [] };
}

/** Cheap test on the raw text: false when nothing in it can be ours, so that it need not be parsed. */
export function mayConcernKubernetes({ text }: Source): boolean {
  return /apiVersion|kube|expr:|patches/i.test(text);
}
