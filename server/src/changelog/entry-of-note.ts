import type { Entry } from '../history/facts/entry';
import { formatVersion } from '../history/version';
import type { Note } from './parse/notes';

/** A note's facts, without what is empty. */
export function entryOfNote(note: Note): Entry {
  const version = formatVersion(note.release);
  return {
    name: note.name,
    version,
    patches: unlessEmpty(note.releases.map(formatVersion).filter((other) => other !== version)),
    kinds: unlessEmpty(note.kinds),
    sigs: unlessEmpty(note.sigs),
    author: note.author,
    actionRequired: note.actionRequired || undefined,
    kep: note.keps[0],
    original: note.original,
    source: note.source,
  };
}

function unlessEmpty<T>(list: readonly T[]): readonly T[] | undefined {
  return list.length > 0 ? list : undefined;
}
