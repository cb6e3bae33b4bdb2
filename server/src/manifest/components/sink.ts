import type { Minor } from '../../history/version';
import type { Reading } from '../finder';
import type { Reference } from '../reference';

/** The part of a reading that flags and gates need. */
export interface Sink extends Pick<Reading, 'text' | 'dataset' | 'target' | 'emit' | 'problem'> {
  emulate?(minor: Minor): void;
}

/** Holds back one command line's references, since what a gate means depends on the other flags. */
export function readAsOneCommand(reading: Sink, read: (sink: Sink) => void): void {
  const { text, dataset, target } = reading;
  const references: Reference[] = [];
  let emulated: Minor | undefined;
  read({
    text,
    dataset,
    target,
    problem: (problem) => reading.problem(problem),
    emit: (found) => references.push(found),
    emulate: (minor) => (emulated = minor),
  });
  const unprefixed = references.some((found) => found.kind === 'gate' && found.name !== '' && !found.prefix);
  for (const found of references) {
    if (found.kind !== 'gate') reading.emit(found);
    else reading.emit({ ...found, emulated, mixedPrefix: unprefixed && found.prefix !== undefined });
  }
}
