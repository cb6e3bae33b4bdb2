import { optionFileSections } from '../../manifest/components';
import type { FindOptions } from '../../manifest/finder';
import { Lines } from '../../manifest/lines';
import { sectionsOf } from '../../manifest/read';
import type { Section, Source } from '../../manifest/source';
import type { Node } from '../../manifest/syntax/node';

/** Knows where a comment can stand: a `#` inside a string of several lines would become part of the string. */
export class CommentLines {
  readonly lines: Lines;
  private readonly isOptionFile: boolean;
  /** Last first. */
  private unread?: Section[];
  /** For a line that begins inside a string, the line on which that string starts. */
  private readonly continued = new Map<number, number>();

  constructor(
    private readonly source: Source,
    private readonly options: FindOptions,
  ) {
    this.lines = new Lines(source.text);
    this.isOptionFile = optionFileSections(source) !== undefined;
  }

  /** The nearest line at or before an offset above which a comment changes nothing. Ask in the order of the text. */
  headOf(offset: number): number {
    this.readAround(offset);
    let { line } = this.lines.positionOf(offset);
    for (let start = this.continued.get(line); start !== undefined; start = this.continued.get(line)) line = start;
    return line;
  }

  private readAround(offset: number): void {
    this.unread ??= sectionsOf(this.source, this.options).reverse();
    for (let next = this.unread.at(-1); next && next.start <= offset; next = this.unread.at(-1)) {
      this.unread.pop();
      if (offset >= next.start + next.text.length) continue;
      if (this.isOptionFile) this.noteAssignments(next.text);
      else this.noteStrings(next);
    }
  }

  private noteStrings(section: Section): void {
    const nodes = new Set<Node>(section.read().documents.map(({ root }) => root));
    for (const node of nodes) {
      if (node.kind === 'scalar') this.note(section.start + node.start, section.start + node.end);
      else if (node.kind === 'sequence') for (const item of node.items) nodes.add(item);
      else for (const { value } of node.pairs) nodes.add(value);
    }
  }

  private noteAssignments(text: string): void {
    for (const match of text.matchAll(/^[ \t]*[#;].*|"[^"]*"|'[^']*'|\\\r?\n[^"']?/gm)) {
      this.note(match.index, match.index + match[0].length + (match[0].endsWith('\n') ? 1 : 0));
    }
  }

  private note(start: number, end: number): void {
    const first = this.lines.positionOf(start).line;
    const last = this.lines.positionOf(end - 1).line;
    for (let line = first + 1; line <= last; line++) this.continued.set(line, first);
  }
}
