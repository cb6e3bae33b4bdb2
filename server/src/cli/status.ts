export const STATUS = {
  ok: 0,
  findings: 1,
  /** A wrong call, or an input that could not be checked. */
  trouble: 2,
  interrupted: 130,
} as const;

/** Ends a command with its message and `STATUS.trouble`. */
export class UsageError extends Error {}
