import { setTimeout as pause } from 'node:timers/promises';
import { messageOf } from '../../../server/src/host/files/failure';

const ATTEMPTS = 3;
const TIMEOUT_MS = 120_000;

/** Reads one file of one of Kubernetes' repositories. Nothing means that it is not there. */
export type Download = (repository: string, ref: string, path: string) => Promise<string | undefined>;

/** `base` serves `REPOSITORY/REF/PATH`. Any answer but the file or a 404 is an error: an outage is not an absence. */
export function downloadFrom(base: string): Download {
  if (!/^https?:\/\//.test(base) || !URL.canParse(base)) throw new Error(`"${base}" is not an http or https address.`);
  return async (repository, ref, path) => {
    const url = `${base.replace(/\/$/, '')}/${repository}/${ref}/${path}`;
    for (let attempt = 1; ; attempt++) {
      try {
        const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
        const text = await response.text();
        if (response.ok) return text;
        if (response.status === 404) return undefined;
        throw new Error(`status ${response.status}`);
      } catch (error) {
        const reason = messageOf(error);
        if (attempt === ATTEMPTS) throw new Error(`Could not download ${url}: ${reason}.`, { cause: error });
        await pause(attempt * 500);
      }
    }
  };
}
