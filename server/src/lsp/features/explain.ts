import { MarkupKind, type Hover } from 'vscode-languageserver';
import { explainName } from '../../analysis/explain';
import type { Explanation } from '../../analysis/explanation';
import { historyMarkdown } from '../../analysis/markdown/history';
import { hoverMarkdown } from '../../analysis/markdown/hover';
import { pullRequestsOf } from '../../analysis/pull-requests';
import { rangeOf } from '../diagnostics';
import type { OpenFiles } from '../open-files';
import { HOVER_COMMANDS, type Cursor, type ResultOf, type SubjectParams } from '../protocol';
import type { Session } from '../session';

export function hover(session: Session, files: OpenFiles, cursor: Cursor): Hover | null {
  const found = explainAt(session, files, cursor);
  if (!found) return null;
  const subject: SubjectParams = { ...cursor, name: found.explanation.name };
  const links = {
    historyUrl: commandUrl(HOVER_COMMANDS.showHistory, subject),
    downloadUrl: session.changelog.hasNotes ? undefined : commandUrl(HOVER_COMMANDS.downloadNotes),
  };
  // VS Code puts a squiggle's message on top of the hover, where a second copy would push the history out of sight.
  const { verdict, steps } = found.explanation;
  const repeated = session.options.diagnosticsInHover && steps.length > 0 && found.squiggles.includes(verdict);
  const value = hoverMarkdown(
    { ...found.explanation, verdict: repeated ? '' : verdict },
    session.options.hoverCommands ? links : {},
  );
  return { contents: { kind: MarkupKind.Markdown, value }, range: found.range };
}

export function pullRequests(
  session: Session,
  files: OpenFiles,
  cursor: Cursor,
): ResultOf<'kubeChangelog/pullRequests'> {
  const explanation = explainAt(session, files, cursor)?.explanation;
  if (!explanation) return null;
  const links = pullRequestsOf(explanation).map(({ pr, url, version, what, step }) => ({
    number: pr,
    url,
    description: `${version} · ${step ? what : 'related'}`,
    detail: step ? session.changelog.entry(pr)?.text : what,
  }));
  return { title: explanation.title, links };
}

/** The place tells more than the name, such as which kind holds a field, but an edit may have moved the subject. */
export function history(
  session: Session,
  files: OpenFiles,
  { uri, position, name }: SubjectParams,
): ResultOf<'kubeChangelog/history'> {
  let explanation = uri && position ? explainAt(session, files, { uri, position })?.explanation : undefined;
  if (name !== undefined && explanation?.name !== name) {
    explanation = explainName(name, session.setupForUri(uri).options, session.changelog);
  }
  return explanation
    ? { name: explanation.name, title: explanation.title, markdown: historyMarkdown(explanation) }
    : null;
}

function explainAt(
  { changelog }: Session,
  files: OpenFiles,
  { uri, position }: Cursor,
): { explanation: Explanation; range: Hover['range']; squiggles: string[] } | undefined {
  const file = files.get(uri);
  const found = file?.analysis?.explainAt(file.document.offsetAt(position), changelog);
  if (!file || !found) return undefined;
  const here = file.findings.filter(({ start, severity }) => start === found.span.start && severity !== 'hint');
  return {
    explanation: found.explanation,
    range: rangeOf(file.document, found.span),
    squiggles: here.map(({ message }) => message),
  };
}

function commandUrl(command: string, ...args: unknown[]): string {
  // VS Code decodes the query twice, and a bracket would end the Markdown link.
  const query = encodeURIComponent(JSON.stringify(args).replaceAll('%', '\\u0025'));
  return `command:${command}?${query.replaceAll('(', '%28').replaceAll(')', '%29')}`;
}
