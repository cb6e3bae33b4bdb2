import { entryOfNote } from '../../../server/src/changelog/entry-of-note';
import { ENTRIES } from '../../../server/src/history/facts/entry';
import type { Step } from '../step';
import { readAllNotes } from './read';

export { readNotes, type PullNote } from './read';

export const entriesStep: Step = ({ inputs, newest, report, write }) => {
  write(ENTRIES, readAllNotes(inputs, newest, report).map(entryOfNote));
};
