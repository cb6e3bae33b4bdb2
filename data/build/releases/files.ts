import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parse, YAMLError } from 'yaml';
import type { z } from 'zod';
import { parseVersion, type Minor } from '../../../server/src/history/version';
import type { Report } from '../step';

/** The files or folders that are named after a release up to `newest`, oldest first. */
export function perRelease(folder: string, newest: Minor): { minor: Minor; path: string }[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => {
      const minor = parseVersion(name.replace(/\.[a-z]+$/, ''))?.minor;
      return minor !== undefined && minor <= newest ? [{ minor, path: join(folder, name) }] : [];
    })
    .sort((a, b) => a.minor - b.minor);
}

export function readIfPresent(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

/** Reads an optional JSON or YAML input. One of another shape is reported and left out. */
export function readInput<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
  report: Report,
  text = readIfPresent(path),
): z.output<Schema> | undefined {
  if (text === undefined) return undefined;
  const where = `${basename(dirname(path))}/${basename(path)}`;
  try {
    const { data, error } = schema.safeParse(path.endsWith('.json') ? JSON.parse(text) : parse(text));
    if (error) report.unreadable(where, `unexpected value at ${error.issues[0]?.path.join('.') || 'the top'}`);
    return data;
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof YAMLError)) throw error;
    report.unreadable(where, 'bad syntax');
    return undefined;
  }
}
