import type { Content, Document, Problem, ReadOptions } from '../source';
import { LIMITS, Refusal, tooLarge } from '../syntax/limits';
import { child } from '../syntax/node';
import { parse, refused } from '../syntax/parse';
import { hidePlaceholders, mayHavePlaceholders } from '../syntax/placeholders';
import { relocate } from '../syntax/relocate';
import { Assumptions } from './assumptions';
import { Coverage } from './coverage';
import { Helpers } from './helpers';
import { Renderer, type Job } from './renderer';
import { parseTemplate } from './template';
import type { Part, Template } from './tree';

const MOST_RENDERINGS = 16;
const STEPS_PER_CHARACTER = 20;
/** A short template may call long helpers. */
const STEPS_FOR_HELPERS = 2_000_000;

/** Reads a template as the documents that it may render at the target. `goOnly`: it is known to be Helm's. */
export function readTemplate(text: string, options: ReadOptions, goOnly: boolean): Content {
  try {
    if (text.length > LIMITS.templateSize) throw tooLarge('template', LIMITS.templateSize);
    return readParsed(parseTemplate(text, goOnly), text, options);
  } catch (error) {
    if (error instanceof Refusal) return refused(error.problem);
    throw error;
  }
}

function readParsed({ parts, definitions, fault }: Template, text: string, options: ReadOptions): Content {
  const helpers = new Helpers(definitions, options);
  const budget = STEPS_PER_CHARACTER * text.length + (options.chart ? STEPS_FOR_HELPERS : 0);
  const job: Job = { options, helpers, coverage: new Coverage(), budget };
  const renderings = readRenderings(parts, job);
  const documents: Document[] = renderings.flatMap((content) => content.documents);

  const mentioned = new Set([...text.matchAll(/\b(?:include|template)\s+"([^"\n]*)"/g)].map(([, name]) => name));
  const called = new Set(helpers.called);
  const renders = parts.some(isSubstantial);
  for (const [name, body] of definitions) {
    // One that this file calls only from a branch that the target never renders is not rendered either.
    if (renders && mentioned.has(name) && !called.has(name)) continue;
    if (!mentionsKind(body)) continue;
    const own = readRenderings(body, job).flatMap((content) => content.documents);
    documents.push(...own.filter(({ root }) => child(root, 'apiVersion') && child(root, 'kind')));
  }
  if (!fault) return { documents, problems: problemsOf(renderings) };
  const message = `This template cannot be read: ${fault.reason}.`;
  return { documents, problems: [{ span: fault.span, message, cause: 'template' }] };
}

function readRenderings(parts: readonly Part[], job: Job): Content[] {
  const contents: Content[] = [];
  let size = 0;
  let assumptions: Assumptions | undefined = new Assumptions();
  while (assumptions && contents.length < MOST_RENDERINGS && size < LIMITS.templateSize) {
    let rendering = new Renderer(job, assumptions, true).render(parts);
    if (rendering.text.length > 2 * LIMITS.templateSize) throw tooLarge('template', LIMITS.templateSize);
    let content = parse(rendering.text);
    if (content.problems.length > 0 && job.helpers.called.size > 0) {
      // What a helper prints is only partly known, which must not spoil the template's own text.
      rendering = new Renderer(job, assumptions, false).render(parts);
      content = parse(rendering.text);
    }
    const { text } = rendering;
    if (mayHavePlaceholders(text)) hidePlaceholders(content, text);
    const problems = content.problems
      .slice(0, 1)
      .filter(({ span, cause }) => cause !== 'syntax' || rendering.isLiteralAround(span.start));
    contents.push(relocate({ documents: content.documents, problems }, rendering));
    size += text.length;
    assumptions = job.coverage.next();
  }
  return contents;
}

/** Switches that we set together may never be set together, so a fault counts only when every rendering has it. */
function problemsOf(renderings: readonly Content[]): Problem[] {
  const problems = renderings.flatMap((content) => content.problems);
  const limit = problems.find(({ cause }) => cause === 'limit');
  if (limit) return [limit];
  const [first] = problems;
  const certain = renderings.every(({ documents, problems }) => problems.length > 0 || documents.length === 0);
  return first && certain ? [{ ...first, cause: 'template' }] : [];
}

function isSubstantial(part: Part): boolean {
  return part.kind !== 'text' || part.text.trim() !== '';
}

function mentionsKind(parts: readonly Part[]): boolean {
  return parts.some((part) =>
    part.kind === 'text'
      ? /^kind:/m.test(part.text)
      : 'body' in part && mentionsKind([...part.body, ...part.otherwise]),
  );
}
