import { formatMinor, type Minor } from './version';

const GITHUB = 'https://github.com/kubernetes';

export function pullRequestUrl(pr: number): string {
  return `${GITHUB}/kubernetes/pull/${pr}`;
}

/** A KEP's number is that of its tracking issue, which serves when its folder is not known. */
export function kepUrl({ number, path }: { readonly number: number; readonly path?: string }): string {
  return path
    ? `${GITHUB}/enhancements/tree/master/keps/${encodeURI(path)}`
    : `${GITHUB}/enhancements/issues/${number}`;
}

export function changelogUrl(minor: Minor): string {
  return `${GITHUB}/kubernetes/blob/master/CHANGELOG/CHANGELOG-${formatMinor(minor)}.md`;
}
