import { codeOf, type Finding } from '../finding';

const FORMAT = 1;

/** What identifies a finding when lines move, list items change places and messages are reworded. */
export interface BaselineKey {
  /** Relative to the baseline file, with forward slashes. */
  readonly file: string;
  readonly code: string;
  readonly name: string;
  readonly object: string;
  readonly path: string;
}

export function baselineKeyOf(file: string, finding: Finding): BaselineKey {
  const { name, object = '', path } = finding;
  return { file, code: codeOf(finding), name, object, path: path.replace(/\[\d+\]/g, '[]') };
}

export function identityOf({ file, code, name, object, path }: BaselineKey): string {
  return JSON.stringify([file, code, name, object, path]);
}

/** The findings that a repository already had, each with the number of times that it occurred. */
export class Baseline {
  private readonly entries = new Map<string, { key: BaselineKey; count: number }>();

  /** Throws an error whose message completes "It cannot be used: ". */
  static parse(text: string): Baseline {
    const { version, findings } = (JSON.parse(text.replace(/^\uFEFF/, '')) ?? {}) as Record<string, unknown>;
    if (typeof version === 'number' && version > FORMAT) throw new Error('a newer kube-changelog wrote it');
    if (version !== FORMAT || !Array.isArray(findings) || !findings.every(isEntry)) {
      throw new Error('it is not a baseline file');
    }
    const baseline = new Baseline();
    for (const { count, ...key } of findings) baseline.add(key, count);
    return baseline;
  }

  /** True for a damaged one too, such as one with merge conflicts. */
  static resembles(text: string): boolean {
    return /^\s*\{\s*"version":\s*\d+,\s*"findings":/.test(text);
  }

  add(key: BaselineKey, count = 1): void {
    const identity = identityOf(key);
    this.entries.set(identity, { key, count: count + (this.entries.get(identity)?.count ?? 0) });
  }

  /** Whether the finding is an old one. Each recorded occurrence excuses one finding. */
  take(key: BaselineKey): boolean {
    const entry = this.entries.get(identityOf(key));
    return entry !== undefined && entry.count-- > 0;
  }

  /** Sorted, one finding a line, so that it merges and reviews well. */
  serialize(): string {
    const lines = [...this.entries.values()].map(({ key, count }) => `\n    ${JSON.stringify({ ...key, count })}`);
    return `{\n  "version": ${FORMAT},\n  "findings": [${lines.sort().join(',')}\n  ]\n}\n`;
  }
}

function isEntry(value: unknown): value is BaselineKey & { count: number } {
  const { file, code, name, object, path, count } = (value ?? {}) as Record<string, unknown>;
  return Number.isInteger(count) && [file, code, name, object, path].every((part) => typeof part === 'string');
}
