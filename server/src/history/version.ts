/** A Kubernetes minor release: 32 stands for 1.32. */
export type Minor = number;

export interface Version {
  readonly minor: Minor;
  readonly patch?: number;
}

export const OLDEST_TARGET: Minor = 16;

const VERSION = /^v?1\.(0|[1-9]\d{0,2})(?:\.(\d{1,4})(?:[-+][0-9A-Za-z][0-9A-Za-z.+_-]*)?|\.x|\+)?$/;

/** Reads `1.32`, `v1.32.4` and vendors' forms such as `v1.32.4-eks-1` or `1.32+`. */
export function parseVersion(text: string): Version | undefined {
  const match = VERSION.exec(text.trim());
  if (!match) return undefined;
  const minor = Number(match[1]);
  return match[2] === undefined ? { minor } : { minor, patch: Number(match[2]) };
}

export function formatMinor(minor: Minor): string {
  return `1.${minor}`;
}

export function formatVersion({ minor, patch }: Version): string {
  return patch === undefined ? formatMinor(minor) : `${formatMinor(minor)}.${patch}`;
}

export type TargetChoice =
  | { readonly ok: true; readonly version: Version; readonly notice?: string }
  | { readonly ok: false; readonly problem: string };

/** Turns what a user wrote into a version that the dataset covers, or says why it cannot. */
export function chooseTarget(written: string | number, newest: Minor): TargetChoice {
  // JSON and YAML read an unquoted 1.30 as the number 1.3. No supported release has one digit, so the zero is certain.
  const text = typeof written === 'number' ? String(written).replace(/^1\.[2-9]$/, '$&0') : written;
  const version = parseVersion(text);
  if (!version || version.minor < OLDEST_TARGET) {
    const range = `${formatMinor(OLDEST_TARGET)} to ${formatMinor(newest)}`;
    const hint = /^1\.[2-9]$/.test(text) ? ` If you meant ${text}0, put it in quotes.` : '';
    return { ok: false, problem: `"${text}" is not a supported Kubernetes version: choose one from ${range}.${hint}` };
  }
  if (version.minor <= newest) return { ok: true, version };
  const notice = `Kubernetes ${formatMinor(version.minor)} is newer than this dataset, so files are checked as ${formatMinor(newest)}.`;
  return { ok: true, version: { minor: newest }, notice };
}
