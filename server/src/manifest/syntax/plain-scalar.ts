import type { Scalar } from './node';
import { Char, isBreak, isGap, isMarker, scalar, type Scanner } from './scanner';

const INDICATORS = ',[]{}#&*!|>\'"%@`';

export function startsPlain({ text, at }: Scanner, inFlow: boolean): boolean {
  const code = text.charCodeAt(at);
  if (code > Char.Backtick && code < Char.OpenBrace) return true;
  if (code === Char.Dash) return text.charCodeAt(at + 1) > Char.Space;
  if (code === Char.Colon || code === Char.Question) return !inFlow && text.charCodeAt(at + 1) > Char.Space;
  return !INDICATORS.includes(text.charAt(at));
}

/** Reads as far as the line, a comment or a key's colon allows, and stops on whichever ended it. */
export function plainLine(scanner: Scanner, inFlow: boolean): Scalar {
  const { text, at: start } = scanner;
  let end = start;
  let at = start;
  for (; ; at++) {
    const code = text.charCodeAt(at);
    if (code <= Char.Space) {
      if (code === Char.Newline || code === Char.Return) break;
      continue;
    }
    if (code === Char.Colon) {
      if (text.charCodeAt(at + 1) <= Char.Space) break;
    } else if (code === Char.Hash) {
      if (at > end) break;
    } else if (inFlow && endsPlainInFlow(code)) break;
    end = at + 1;
  }
  scanner.at = at;
  scanner.lastEnd = end;
  return scalar(start, end, text.slice(start, end), 'plain');
}

/**
 * Adds the lines that continue `first`. In a block it stops short of a line that holds a key: that is an error either
 * way, and the key is more likely what was meant.
 */
export function plainRest(scanner: Scanner, first: Scalar, parent: number, inFlow: boolean): Scalar {
  const { text } = scanner;
  let { value, end } = first;
  while (isBreak(text.charCodeAt(scanner.at))) {
    const before = scanner.at;
    let at = before;
    let lineStart = at;
    let breaks = 0;
    let badTab = false;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code > Char.Space) break;
      if (code === Char.Newline) {
        breaks++;
        lineStart = at + 1;
      } else if (code === Char.Tab && at - lineStart <= parent) badTab = true;
    }
    if (badTab && !inFlow) break;
    scanner.tabsPassUntil = at;
    if (at >= text.length || (!inFlow && at - lineStart <= parent)) break;
    if (text.charCodeAt(at) === Char.Hash || (at === lineStart && isMarker(text, at))) break;
    if (!inFlow && isGap(text, at)) break;
    scanner.at = at;
    const line = plainLine(scanner, inFlow);
    if (line.value === '' || (!inFlow && text.charCodeAt(scanner.at) === Char.Colon)) {
      scanner.at = before;
      break;
    }
    scanner.lineStart = lineStart;
    value += (breaks > 1 ? '\n'.repeat(breaks - 1) : ' ') + line.value;
    end = line.end;
  }
  scanner.lastEnd = end;
  return end === first.end ? first : scalar(first.start, end, value, 'plain');
}

function endsPlainInFlow(code: number): boolean {
  return (
    code === Char.Comma ||
    code === Char.Question ||
    code === Char.OpenBracket ||
    code === Char.CloseBracket ||
    code === Char.OpenBrace ||
    code === Char.CloseBrace
  );
}
