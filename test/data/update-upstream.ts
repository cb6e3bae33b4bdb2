import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Files by `REPOSITORY/REF/PATH`. A number is answered as that status. */
export type Served = Map<string, string | Buffer | number>;

/** Stands in for upstream's file host, on loopback. */
export async function serveUpstream(files: Served): Promise<{ url: string; close(): void }> {
  const server = createServer((request, response) => {
    const file = files.get(request.url?.slice(1) ?? '') ?? 404;
    response.setHeader('connection', 'close');
    if (typeof file === 'number') response.writeHead(file).end();
    else response.end(file);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => void server.close() };
}

export const FEATURE_LIST = 'test/compatibility_lifecycle/reference/versioned_feature_list.yaml';
