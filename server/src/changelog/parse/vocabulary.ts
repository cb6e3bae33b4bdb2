/** Upstream's labels, as its headings and credits spell them. */

const KIND_HEADINGS: readonly (readonly [RegExp, string])[] = [
  [/^(?:other )?deprecat|^remov(?:ed|als) and deprecat/, 'deprecation'],
  [/^(?:other |changes to )?api (?:change|resources)|^new api/, 'api-change'],
  [/^(?:new |notable )?features?$/, 'feature'],
  [/^bug(?: or regression| fixes|s)?$/, 'bug'],
  [/^other \(cleanup/, 'cleanup'],
  [/^failing test$/, 'failing-test'],
  [/^documentation$/, 'documentation'],
  [/^design$/, 'design'],
  [/^dependency$|^external dependencies$/, 'dependency'],
];

const SIG_HEADING =
  /^(?:sig [a-z ]{2,30}|api machinery|apps|auth|autoscaling|cli|cloud provider|cluster lifecycle|instrumentation|multicluster|network|node|release|scalability|scheduling|storage|testing|windows)$/;

/** A heading's title without emphasis, in lower case. */
export function normalTitle(title: string): string {
  return title
    .replace(/[*_:`]/g, '')
    .trim()
    .toLowerCase();
}

export function kindOfHeading(title: string): string | undefined {
  return KIND_HEADINGS.find(([pattern]) => pattern.test(title))?.[1];
}

export function sigsOfHeading(title: string): string[] {
  return SIG_HEADING.test(title) ? sigsIn(title) : [];
}

export function headingRequiresAction(title: string): boolean {
  return /action required|urgent upgrade notes|must read this|before upgrading/.test(title);
}

export function textRequiresAction(text: string): boolean {
  return /(?<!\bno )\baction[ -_]required\b/i.test(text);
}

/** `SIG API Machinery, Apps and Node` as labels: `api-machinery`, `apps`, `node`. */
export function sigsIn(list: string): string[] {
  return list
    .toLowerCase()
    .split(/,|\band\b/)
    .map((name) =>
      name
        .replace(/\bsigs?\b|\./g, '')
        .trim()
        .replace(/\s+/g, '-'),
    )
    .filter(isLabel);
}

export function isLabel(text: unknown): text is string {
  return typeof text === 'string' && /^[a-z][a-z0-9-]{1,29}$/.test(text);
}

const KEP_LINK =
  /(?:kubernetes\/enhancements\/issues\/|kep\.k8s\.io\/|\/keps\/[\w-]{1,40}\/(?:[a-z-]{1,40}\/)?|\bKEP[- ]#?)([1-9]\d{1,3})(?!\d)/gi;

/** A pull request of kubernetes/enhancements has a number of its own, so only issues and folders count. */
export function kepsIn(text: string): number[] {
  return [...new Set([...text.matchAll(KEP_LINK)].map((match) => Number(match[1])))];
}
