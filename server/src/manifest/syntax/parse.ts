import type { Content, Problem } from '../source';
import { BlockParser } from './block';
import { parseGeneral } from './general';
import { Refusal } from './limits';
import { syntaxProblem, Unusual } from './scanner';

/* eslint-disable no-control-regex -- they are what is looked for */
const CONTROL_OR_OLD_BREAK = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]|\r(?!\n)/;
const CONTROL = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]/;
/** kubectl reads text that begins with a brace as JSON, which allows the rest. */
const CONTROL_IN_JSON = /[\0-\x08\x0b\x0c\x0e-\x1f]/;
/* eslint-enable no-control-regex */

/** Reads YAML or JSON as it is written. Never throws. */
export function parse(text: string): Content {
  if (!CONTROL_OR_OLD_BREAK.test(text)) return parseClean(text);
  const control = /^\s*\{/.test(text) ? CONTROL_IN_JSON : CONTROL;
  const content = parseClean(text.replace(/\r(?!\n)/g, '\n').replace(new RegExp(control, 'g'), ' '));
  const at = text.search(control);
  return at < 0 ? content : { ...content, problems: [syntaxProblem(at, at + 1, 'it holds a control character')] };
}

function parseClean(text: string): Content {
  try {
    return parseOrdinary(text) ?? parseGeneral(text);
  } catch (error) {
    if (error instanceof Refusal) return refused(error.problem);
    throw error;
  }
}

/** Nothing when the text uses rare syntax. */
export function parseOrdinary(text: string): Content | undefined {
  try {
    return new BlockParser(text.endsWith('\n') ? text : `${text}\n`).content();
  } catch (error) {
    if (error instanceof Unusual) return undefined;
    throw error;
  }
}

export function refused(problem: Problem): Content {
  return { documents: [], problems: [problem] };
}
