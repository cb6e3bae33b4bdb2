const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ELOOP: 'its symbolic links form a loop',
  ENOSPC: 'the disk is full',
  EROFS: 'the file system is read-only',
};

export function codeOfFailure(error: unknown): string | undefined {
  return error instanceof Error ? (error as NodeJS.ErrnoException).code : undefined;
}

/** Why an operation failed, as the end of a sentence. */
export function reasonOf(error: unknown): string {
  return (
    REASONS[codeOfFailure(error) ?? ''] ?? (error instanceof Error ? error.message : String(error)).replace(/\.$/, '')
  );
}
