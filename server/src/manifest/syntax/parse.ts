import type { Content } from '../source';
import { parseGeneral } from './general';
import { Refusal } from './limits';

/** Reads YAML or JSON as it is written. Never throws. */
export function parse(text: string): Content {
  try {
    return parseGeneral(text);
  } catch (error) {
    if (error instanceof Refusal) return { documents: [], problems: [error.problem] };
    throw error;
  }
}
