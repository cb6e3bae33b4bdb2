import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { printable } from '../printable';

const LONGEST_TEXT = 8000;
const NO_NOTE = /^[\s\p{P}`]*(?:none|no|n\/?a|release-note)?[\s\p{P}`]*$/iu;
const MARKUP = /[*[<&\\]|```|(?<![A-Za-z0-9])_/;
/** Blocks were settled by the scanner, and a note's `<name>` is a placeholder rather than a tag. */
const INLINE_ONLY = {
  disable: {
    null: [
      ...['blockQuote', 'codeIndented', 'definition', 'headingAtx', 'htmlFlow', 'htmlText'],
      ...['list', 'setextUnderline', 'thematicBreak'],
    ],
  },
};

/** A note's wording without links, emphasis or entities. Code spans keep their backticks; a bullet keeps its line. */
export function plainText(markdown: string): string {
  const source = unquote(markdown.slice(0, LONGEST_TEXT).trim()).replace(/^[ \t]*[*+] /gm, '- ');
  // Most notes have no markup but code spans, and parsing is by far the slowest step of a sync.
  const needsParsing = MARKUP.test(source.replace(/`[^`\n]+`/g, ''));
  const text = needsParsing ? textOf(fromMarkdown(source, { extensions: [INLINE_ONLY] })) : source;
  const lines = printable(text.replace(/\r\n?/g, '\n')).split('\n');
  const flowed = lines
    .map((line) => line.trim())
    .join('\n')
    .replace(/(?<!\n)\n(?!\n|- )/g, ' ')
    .replace(/\n{2,}/g, '\n')
    .replace(/ {2,}/g, ' ')
    .replace(/^- | \(#\d{1,7}, @[\w-]{1,39} ?\)(?: \[SIG [^\]]{1,400}\])?\.?$/g, '')
    .trim();
  return flowed.length < 20 && NO_NOTE.test(flowed) ? '' : flowed;
}

/** Some notes were pasted from YAML with their quotes. */
function unquote(text: string): string {
  const quote = text[0];
  if (quote !== "'" && quote !== '"') return text;
  const inner = text.slice(1).replace(/['"]\.?$/, (end) => (end[0] === quote ? end.slice(1) : end));
  if (quote === '"') return inner.includes('"') ? text : inner;
  return /^[^'\s]*'(?!['s])/.test(inner) ? text : inner.replaceAll("''", "'");
}

function textOf(node: Nodes): string {
  if (node.type === 'inlineCode' || node.type === 'code') return `\`${node.value.replaceAll('`', '')}\``;
  if (node.type === 'break') return '\n';
  if (node.type === 'image') return node.alt ?? '';
  if ('children' in node) return node.children.map(textOf).join(node.type === 'root' ? '\n\n' : '');
  return 'value' in node ? node.value : '';
}
