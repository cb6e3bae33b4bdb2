import type { Entry } from '../history/facts/entry';
import type { Link } from '../history/facts/link';
import type { Fact } from '../history/subject';
import type { Table } from '../history/table';

/** Upstream's wording of an entry, under the entry's name. */
export interface Wording extends Fact {
  readonly text: string;
}

/** What `sync` adds to the facts. Its tables are searched in place, so a hover parses only the entries that it shows. */
export interface NotesPack {
  readonly wording: Table<Wording>;
  /** Entries that the facts lacked, or knew in fewer releases, when the pack was built. */
  readonly entries: Table<Entry>;
  /** Links to the entries that the facts lacked. */
  readonly links: Table<Link>;
}
