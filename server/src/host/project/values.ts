import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument, type Document } from 'yaml';
import type { Finding } from '../../analysis/finding';
import type { Span } from '../../manifest/syntax/node';
import { PROJECT_FILE } from './model';

/** A part of the project file, and its place there. */
export interface Value {
  readonly node: unknown;
  readonly path: string;
}

const MAX_LENGTH = 2 ** 20;

/** Reads typed values out of a project file, and collects its mistakes. */
export class ValueReader {
  readonly mistakes: Finding[] = [];
  readonly root: Value = { node: undefined, path: '' };
  private readonly document?: Document;

  constructor(text: string) {
    try {
      if (text.length > MAX_LENGTH) throw new Error('it is longer than 1 MB');
      // The failsafe schema keeps every scalar as it is written, so an unquoted 1.30 is not the number 1.3.
      this.document = parseDocument(text, { schema: 'failsafe', prettyErrors: false });
      const [error] = this.document.errors;
      if (!error) this.root = { node: this.document.contents, path: '' };
      else {
        const reason = error.code === 'MULTIPLE_DOCS' ? 'It must be one document' : error.message;
        const [start, end] = error.pos;
        const span = { start: Math.min(start, text.length), end: Math.min(end, text.length) };
        this.reportAt(span, '', `This is not valid YAML, so none of the file applies. ${reason}.`);
      }
    } catch (error) {
      this.reportAt({ start: 0, end: 0 }, '', `This file cannot be read: ${(error as Error).message}.`);
    }
  }

  /** A mapping's entries. An empty value has none. */
  entries(value: Value | undefined): { name: string; key: Value; value: Value }[] {
    const node = this.resolve(value);
    if (!value || isEmpty(node)) return [];
    if (!isMap(node))
      return this.report(value, `${value.path || 'The file'} must be a mapping of names to values.`) ?? [];
    return node.items.map((pair) => {
      const name = String(pair.key);
      const path = value.path ? `${value.path}.${name}` : name;
      return { name, key: { node: pair.key, path }, value: { node: pair.value, path } };
    });
  }

  /** A mapping that may have only these keys. */
  record<Key extends string>(value: Value, keys: readonly Key[]): Partial<Record<Key, Value>> {
    const record: Partial<Record<Key, Value>> = {};
    for (const entry of this.entries(value)) {
      const known = keys.find((key) => key === entry.name);
      if (known) record[known] = entry.value;
      else this.report(entry.key, `"${entry.name}" is not a setting here. Use one of: ${keys.join(', ')}.`);
    }
    return record;
  }

  items(value: Value | undefined): Value[] {
    const node = this.resolve(value);
    if (!value || isEmpty(node)) return [];
    if (!isSeq(node)) return this.report(value, `${value.path} must be a list.`) ?? [];
    return node.items.map((item, index) => ({ node: item, path: `${value.path}[${index}]` }));
  }

  isText(value: Value): boolean {
    return isScalar(this.resolve(value));
  }

  /** A scalar of which `problemWith` has nothing to say. */
  text(value: Value, problemWith: (text: string) => string | undefined = () => undefined): string | undefined {
    const node = this.resolve(value);
    if (!isScalar(node) || isEmpty(node)) return this.report(value, `${value.path} needs a single value.`);
    const problem = problemWith(String(node.value));
    return problem === undefined ? String(node.value) : this.report(value, problem);
  }

  choice<Choice extends string>(value: Value, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(value);
    if (text === undefined) return undefined;
    return (
      choices.find((choice) => choice === text) ??
      this.report(value, `${value.path} must be one of: ${choices.join(', ')}.`)
    );
  }

  report({ node, path }: Value, message: string): undefined {
    const [start = 0, end = 0] = (isNode(node) && node.range) || [];
    this.reportAt({ start, end }, path, message);
    return undefined;
  }

  private reportAt(span: Span, path: string, message: string): void {
    const name = path || PROJECT_FILE;
    this.mistakes.push({ ...span, subject: 'file', state: 'invalid', severity: 'error', name, path, message, prs: [] });
  }

  private resolve(value: Value | undefined): unknown {
    // An alias without an anchor, such as an unquoted *.yaml, stays what it is and so draws a mistake.
    return (isAlias(value?.node) && this.document && value.node.resolve(this.document)) || value?.node;
  }
}

function isEmpty(node: unknown): boolean {
  return node === undefined || node === null || (isScalar(node) && !node.value);
}
