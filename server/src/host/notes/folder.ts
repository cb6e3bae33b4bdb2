import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { releaseOfFile } from '../../changelog/parse/file';
import { megabytes } from './limits';
import type { NotesFile, SourceContext } from './source';

/** Deep enough for a folder of folders of notes, and for the root of a checkout of Kubernetes. */
const DEPTH = 1;

/** The Markdown files, and the JSON files named for a release, in a folder and its subfolders; or one such file. */
export async function* readFolder(path: string, { limits }: SourceContext): AsyncGenerator<NotesFile> {
  const found = await stat(path).catch(() => {
    throw new Error(`${path} is neither a folder that can be read nor an http or https address.`);
  });
  const folder = found.isDirectory() ? path : dirname(path);
  const names = found.isDirectory() ? (await namesIn(path, DEPTH)).sort() : [basename(path)];
  for (const [index, name] of names.entries()) {
    const file = join(folder, name);
    if ((await stat(file)).size > limits.fileBytes) {
      throw new Error(`${file} is larger than ${megabytes(limits.fileBytes)}, which no changelog is.`);
    }
    yield { name, text: await readFile(file, 'utf8'), fraction: (index + 1) / names.length };
  }
}

async function namesIn(folder: string, depth: number): Promise<string[]> {
  const names: string[] = [];
  for (const name of await readdir(folder)) {
    // Links are followed, as in a mounted ConfigMap; a broken one is no file.
    const found = name.startsWith('.') ? undefined : await stat(join(folder, name)).catch(() => undefined);
    if (found?.isFile() && (name.endsWith('.md') || releaseOfFile(name))) names.push(name);
    if (!found?.isDirectory() || depth === 0) continue;
    names.push(...(await namesIn(join(folder, name), depth - 1)).map((inner) => `${name}/${inner}`));
  }
  return names;
}
