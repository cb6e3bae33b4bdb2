import { setTimeout as sleep } from 'node:timers/promises';
import { PassingFailure, request, type Connection, type Reply } from './request';

const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];

/** Asks again after a failure that may pass, and never sooner than the server allows. */
export async function requestPatiently(
  url: URL,
  headers: Record<string, string>,
  connection: Connection,
  onWait: (reason: string) => void,
): Promise<Reply> {
  const { limits, signal } = connection;
  for (let attempt = 1; ; attempt++) {
    const outcome = await request(url, headers, connection).catch((error: unknown) => {
      if (error instanceof PassingFailure) return error;
      throw error;
    });
    const failed = outcome instanceof PassingFailure;
    const asked = failed ? undefined : waitAskedFor(outcome);
    if (!failed && asked === undefined && !PASSING_STATUSES.includes(outcome.status)) return outcome;
    const reason = failed ? outcome.message : `the server answered ${outcome.status}`;
    if (asked !== undefined && asked > limits.longestWaitMs) {
      throw new Error(`the server limits requests and asks to wait ${Math.ceil(asked / 60_000)} min`);
    }
    if (attempt >= limits.attempts) throw new Error(`${reason}, after ${attempt} attempts`);
    const wait = Math.max(asked ?? 0, limits.backoffMs * 2 ** (attempt - 1));
    onWait(`${reason}; trying again in ${Math.ceil(wait / 1000)} s`);
    await sleep(wait, undefined, { signal });
  }
}

/** GitHub reports a rate limit with 403 or 429, and its end in either of two headers. */
function waitAskedFor({ status, headers }: Reply): number | undefined {
  if (![403, 429, 503].includes(status)) return undefined;
  const after = headers['retry-after'] ?? '';
  const reset = headers['x-ratelimit-remaining'] === '0' ? Number(headers['x-ratelimit-reset']) * 1000 : NaN;
  const wait = /^\d+$/.test(after) ? Number(after) * 1000 : (Date.parse(after) || reset) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}
