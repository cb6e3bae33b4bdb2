import path, { type PlatformPath } from 'node:path';
import { URI } from 'vscode-uri';

/** Nothing for a document that is not on disk. Editors spell a drive as `c%3A` or `C:`, and both give one path. */
export function pathOf(uri: string, platform: PlatformPath = path): string | undefined {
  return /^file:/i.test(uri) ? platform.resolve(URI.parse(uri).fsPath) : undefined;
}

export function uriOf(file: string, platform: PlatformPath = path): string {
  return URI.file(file.replaceAll(platform.sep, '/')).toString();
}
