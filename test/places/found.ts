import { analyse } from '../support/check';

/** The gates, flags and plugins of a text, as `reader text-under-the-range[=setting]`. */
export function found(text: string, extra = {}): string[] {
  const analysis = analyse(text, '1.30', extra);
  return [...analysis.references()].flatMap(({ start, references }) =>
    references.flatMap((reference) => {
      const written = analysis.source.text.slice(start + reference.span.start, start + reference.span.end);
      if (reference.kind === 'gate') return [`${reference.component} ${written}=${reference.setting}`];
      if (reference.kind === 'flag') return [`${reference.component} ${written}`];
      return reference.kind === 'plugin' ? [`${reference.enabled ? 'enable' : 'disable'} ${written}`] : [];
    }),
  );
}

export function referencesIn(text: string, extra = {}) {
  return [...analyse(text, '1.30', extra).references()].flatMap(({ references }) => references);
}

/** A pod with one container, whose keys are given as JSON. */
export function pod(container: object): string {
  const lines = Object.entries(container).map(([key, value]) => `    ${key}: ${JSON.stringify(value)}\n`);
  return `apiVersion: v1\nkind: Pod\nspec:\n  containers:\n  - name: main\n${lines.join('')}`;
}
