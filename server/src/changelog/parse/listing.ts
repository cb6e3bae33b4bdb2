import type { Version } from '../../history/version';

export type Release = Required<Version>;

/** Where a listing stands, from the most trusted wording to the least. */
export const SOURCES = ['notes', 'json', 'prerelease', 'aside', 'client'] as const;
export type Source = (typeof SOURCES)[number];

/** One mention of a pull request, or of a vulnerability, in one file. Several listings make one entry. */
export interface Listing {
  /** A pull request's number, or `CVE-2025-0426`. */
  readonly name: string;
  readonly file: string;
  readonly source: Source;
  readonly release?: Release;
  /** Still Markdown, without its credit. */
  readonly markdown: string;
  readonly kinds: readonly string[];
  readonly sigs: readonly string[];
  readonly author?: string;
  readonly actionRequired: boolean;
  readonly keps: readonly number[];
  /** The pull request of which this is a cherry-pick. */
  readonly original?: number;
  /** The first pull request of a bullet that credits several. */
  readonly listedWith?: number;
  /** Upstream marked it as not for publication, which holds only if no published file lists it. */
  readonly withheld?: boolean;
}

export interface ParsedFile {
  readonly listings: readonly Listing[];
  /** Blocks or records that are no entry: prose, tables, dependency lists, bullets without a pull request. */
  readonly skipped: number;
}
