import { basename } from 'node:path';
import type { Finding } from '../../analysis/finding';

/** The finding for a whole file that could not be checked. */
export function failureFinding(path: string, message: string): Finding {
  const name = basename(path);
  return {
    start: 0,
    end: 0,
    subject: 'file',
    state: 'unreadable',
    severity: 'error',
    name,
    path: '',
    message,
    prs: [],
  };
}
