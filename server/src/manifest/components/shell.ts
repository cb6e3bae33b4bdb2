import type { Fragment } from '../places/fragment';
import { UNKNOWN, type Span } from '../syntax/node';

export interface Word extends Fragment {
  /** All of it as written, with its quotes. */
  extent(): Span;
}

const BLANK = /[ \t\r]|\\\r?\n/y;
const COMMENT = /#[^\n]*/y;
const HERE_DOCUMENT = /<<-?[ \t]*["'\\]?(\w+)["']?/y;
const REDIRECTION = /(?:\d{1,2}|&)?[<>]{1,3}[&|]?[ \t]*/y;
const SEPARATOR = /[\n;&|()]/y;
const WORD_END = /[ \t\r\n;&|()<>]/;
const VARIABLE = /\$(?:\w+|[@*#?!$])/y;

/** The simple commands of a script, each as the words that its program receives. Expansions are `UNKNOWN`. */
export function commandsOf(script: Fragment): Word[][] {
  const text = script.value;
  const commands: Word[][] = [[]];
  let offset = 0;
  let terminator: string | undefined;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = offset;
    const match = pattern.exec(text);
    if (match) offset = pattern.lastIndex;
    return match;
  };
  while (offset < text.length) {
    if (take(BLANK) ?? take(COMMENT)) continue;
    const hereDocument = take(HERE_DOCUMENT);
    if (hereDocument) terminator = hereDocument[1];
    else if (take(REDIRECTION)) offset = wordAt(script, offset).end;
    else if (take(SEPARATOR)) {
      commands.push([]);
      if (terminator === undefined || text[offset - 1] !== '\n') continue;
      offset = endOfHereDocument(text, offset, terminator);
      terminator = undefined;
    } else {
      const { word, end } = wordAt(script, offset);
      commands.at(-1)?.push(word);
      offset = end;
    }
  }
  return commands.filter((words) => words.length > 0);
}

/** Splits at white space and removes quotes, as systemd does with a variable: `<`, `;` and `|` mean nothing. */
export function wordsOf(line: Fragment): Word[] {
  const words: Word[] = [];
  const start = /(?!\\\r?\n)\S/g;
  while (start.exec(line.value)) {
    const { word, end } = wordAt(line, start.lastIndex - 1, /\s/);
    words.push(word);
    start.lastIndex = end;
  }
  return words;
}

export function wordAt(source: Fragment, start: number, wordEnd = WORD_END): { word: Word; end: number } {
  const text = source.value;
  const origins: number[] = [];
  let value = '';
  let quote = '';
  let at = start;
  const keep = (character: string): void => {
    value += character;
    origins.push(at++);
  };
  while (at < text.length) {
    const character = text.charAt(at);
    if (character === quote) {
      quote = '';
      at++;
    } else if (quote === "'") keep(character);
    else if (character === '\\') {
      const next = text.charAt(at + 1);
      if (next === '\n' || next === '\r') at += text.startsWith('\r\n', at + 1) ? 3 : 2;
      else if (next === '' || (quote && !'"\\$`'.includes(next))) keep(character);
      else keep(text.charAt(++at));
    } else if (character === '$' || character === '`') {
      const end = endOfExpansion(text, at);
      if (end === undefined) keep(character);
      else while (at < end) keep(UNKNOWN);
    } else if (quote) keep(character);
    else if (character === '"' || character === "'") {
      quote = character;
      at++;
    } else if (wordEnd.test(character)) break;
    else keep(character);
  }
  const after = (index: number): number => (origins[index - 1] ?? start - 1) + 1;
  const word: Word = {
    value,
    site: source.site,
    spanOf: (from, to) => source.spanOf(from < to ? (origins[from] ?? start) : after(to), after(to)),
    extent: () => source.spanOf(start, at),
  };
  return { word, end: at };
}

function endOfExpansion(text: string, start: number): number | undefined {
  if (text[start] === '`') return text.indexOf('`', start + 1) + 1 || text.length;
  const open = text[start + 1];
  if (open !== '(' && open !== '{') {
    VARIABLE.lastIndex = start;
    return VARIABLE.test(text) ? VARIABLE.lastIndex : undefined;
  }
  const close = open === '(' ? ')' : '}';
  for (let at = start + 1, depth = 0; at < text.length; at++) {
    if (text[at] === open) depth++;
    else if (text[at] === close && --depth === 0) return at + 1;
  }
  return text.length;
}

function endOfHereDocument(text: string, start: number, terminator: string): number {
  const line = /[^\n]*\n?/y;
  line.lastIndex = start;
  while (line.lastIndex < text.length) if (line.exec(text)?.[0].trim() === terminator) break;
  return line.lastIndex;
}
