import type { Limits } from './limits';

export interface NotesFile {
  readonly name: string;
  readonly text: string;
  /** How much of the source has been read with this file, from 0 to 1. */
  readonly fraction: number;
}

export interface SourceContext {
  readonly limits: Limits;
  readonly signal?: AbortSignal;
  /** Says what the sync is waiting for. */
  onWait(message: string): void;
  warn(message: string): void;
}
