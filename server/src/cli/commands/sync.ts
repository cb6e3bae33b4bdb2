import { count } from '../../analysis/subjects/wording';
import { reasonOf } from '../../host/files/failure';
import { syncNotes } from '../../host/notes/sync';
import type { Installation } from '../installation';
import { Progress } from '../progress';
import { STATUS, UsageError } from '../status';
import { print, safe, tell } from '../terminal';

export interface SyncFlags {
  readonly from?: string;
}

export async function sync({ from }: SyncFlags, { dataset, root }: Installation): Promise<number> {
  // An unset shell variable must not turn a local sync into a download.
  if (from?.trim() === '') throw new UsageError('--from is empty. Give a folder or an address.');
  const progress = new Progress();
  const cancellation = new AbortController();
  const cancel = (): void => cancellation.abort();
  process.once('SIGINT', cancel).once('SIGTERM', cancel);
  try {
    const { path, entries, newEntries, files, unchanged, warnings } = await syncNotes({
      dataset,
      root,
      from,
      signal: cancellation.signal,
      onProgress: ({ message, fraction }) => progress.show(`${Math.round(100 * fraction)}% ${message}`),
    }).finally(() => progress.clear());
    for (const warning of warnings) tell(`warning: ${warning}`);
    const news = newEntries > 0 ? `, ${newEntries} of them newer than the bundled facts` : '';
    const content = `${entries} entries from ${count(files, 'file')}${news}`;
    print(
      safe(
        `${unchanged ? 'The release notes are up to date' : 'Saved the release notes'}: ${content}. They are in ${path}.`,
      ),
    );
    return STATUS.ok;
  } catch (error) {
    if (!cancellation.signal.aborted) throw new UsageError(`${reasonOf(error)}.`);
    tell('Cancelled. The release notes are as they were.');
    return STATUS.interrupted;
  } finally {
    process.off('SIGINT', cancel).off('SIGTERM', cancel);
  }
}
