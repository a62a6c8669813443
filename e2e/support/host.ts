// The built-in server with a fresh inbox, behind a layer that can fail as real hosts do.
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createSite, type SiteOptions } from '#server/node/site.ts';
import { storedLeads } from '../../tests/support/inbox.ts';

/** Answers in the server's place, or calls `serve` to let it answer. */
export type Fault = (
  response: ServerResponse,
  serve: () => void,
  request: IncomingMessage,
) => unknown;

export const faults = {
  status:
    (status: number, headers = {}): Fault =>
    (response) =>
      response.writeHead(status, headers).end(),
  body:
    (type: string, body: string): Fault =>
    (response) =>
      response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(body),
  /** What many static hosts give for any missing file. */
  fallbackPage: (): Fault => faults.body('text/html', '<!doctype html><title>Home</title>'),
  drop: (): Fault => (response) => response.destroy(),
  hang: (): Fault => () => {},
  until:
    (release: Promise<unknown>): Fault =>
    (_, serve) =>
      release.then(serve),
  delay:
    (milliseconds: number): Fault =>
    (_, serve) =>
      setTimeout(serve, milliseconds),
};

/** A gate for `faults.until`. */
export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { opened, open };
}

export async function startHost(root: string, settings: Partial<SiteOptions> = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'inbox-'));
  let site = await createSite({ ...settings, root, dataDir });
  const active = new Set<{ pattern: RegExp; fault: Fault }>();
  const requests: string[] = [];

  const server = createServer((request, response) => {
    const line = `${request.method} ${request.url}`;
    requests.push(line);
    const serve = () => site.handle(request, response);
    const match = [...active].findLast(({ pattern }) => pattern.test(line));
    if (match) match.fault(response, serve, request);
    else serve();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  async function stop() {
    if (!server.listening) return;
    const closed = once(server.close(), 'close');
    server.closeAllConnections();
    await closed;
  }

  return {
    /** With any sub-path, and without a trailing slash. */
    url: `http://127.0.0.1:${port}${site.base.slice(0, -1)}`,
    root,
    dataDir,
    /** Each as "GET /path?query". */
    requests,
    leads: () => storedLeads(dataDir),
    /** Applies a fault to requests that match as "GET /path?query". Gives a way to mend it. */
    fail(pattern: RegExp, fault: Fault) {
      const entry = { pattern, fault };
      active.add(entry);
      return () => void active.delete(entry);
    },
    /** Serves another build at the same address, with the same inbox. */
    async deploy(nextRoot: string) {
      await site.close();
      site = await createSite({ ...settings, root: nextRoot, dataDir });
    },
    stop,
    restart: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    async dispose() {
      await stop();
      await site.close();
      await rm(dataDir, { recursive: true });
    },
  };
}

export type Host = Awaited<ReturnType<typeof startHost>>;
