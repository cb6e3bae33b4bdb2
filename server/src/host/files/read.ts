import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { LIMITS, tooLarge } from '../../manifest/syntax/limits';
import { mayBeKubernetes } from '../sniff';
import { decode, type Decoded } from './encoding';
import { reasonOf } from './failure';
import { withSlashes } from './paths';

export const MAX_FILE_BYTES = LIMITS.fileSize;
const SAMPLE_BYTES = 2 ** 20;

export type FileContent =
  | ({ readonly kind: 'text' } & Decoded)
  /** Nothing in it is Kubernetes'. */
  | { readonly kind: 'foreign'; readonly binary: boolean }
  | { readonly kind: 'unreadable'; readonly message: string };

/** Never throws. */
export function readManifest(path: string): FileContent {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const stats = fstatSync(descriptor);
    // A pipe, as from <(helm template .), has no size.
    const bytes = readStart(
      descriptor,
      !stats.isFile() ? MAX_FILE_BYTES + 1 : stats.size > MAX_FILE_BYTES ? SAMPLE_BYTES : stats.size,
    );
    const content = contentOf(path, bytes);
    return Math.max(stats.size, bytes.length) > MAX_FILE_BYTES && content.kind === 'text' ? TOO_LARGE : content;
  } catch (error) {
    return { kind: 'unreadable', message: `This file cannot be read: ${reasonOf(error)}.` };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export const TOO_LARGE: FileContent = {
  kind: 'unreadable',
  message: tooLarge('file', MAX_FILE_BYTES).problem.message,
};

export function contentOf(path: string, bytes: Buffer): FileContent {
  const { text, encoding } = decode(bytes);
  const binary = text.includes('\0');
  if (!mayBeKubernetes(withSlashes(path), binary ? text.replaceAll('\0', '') : text)) {
    return { kind: 'foreign', binary };
  }
  if (!binary) return { kind: 'text', text, encoding };
  return {
    kind: 'unreadable',
    message: 'This file holds binary data, so it was not checked. Save it as UTF-8 or UTF-16.',
  };
}

function readStart(descriptor: number, size: number): Buffer {
  const bytes = Buffer.allocUnsafe(size);
  let length = 0;
  while (length < size) {
    const count = readSync(descriptor, bytes, length, size - length, null);
    if (count === 0) return bytes.subarray(0, length);
    length += count;
  }
  return bytes;
}
