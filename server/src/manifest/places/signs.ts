/** A key of each file in the table of places that has no kind. A test holds the two together. */
const SIGNS = new RegExp(
  [
    'featureGates|feature[-_]gates|extra(?:Args|Config)|inlineManifests|kube(?:let|adm)|kube_[a-z]',
    '(?:apiserver|manager|scheduler|proxy)-arg|/(?:machine|cluster)/',
    '\\b(?:expr|replacements|patches(?:StrategicMerge|Json6902)?)["\']?\\s*:',
    '^(?:machine|write_files|k3s_server|k3s_agent):|auditPolicy',
  ].join('|'),
  'm',
);

/** False when text without an `apiVersion` cannot be any of the table's files, so that it need not be parsed. */
export function mayHoldPlace(text: string): boolean {
  return SIGNS.test(text);
}
