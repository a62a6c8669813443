import type { IncomingMessage, ServerResponse } from 'node:http';
import { OwnerError } from './parse-settings.ts';
import { openLeadStore } from './lead-store.ts';
import { parseLead, type Refusal } from './parse-lead.ts';
import { createRateLimit } from './rate-limit.ts';
import { readServerSettings } from './settings.ts';

export interface InboxOptions {
  dataDir: string;
  leadsPerMinute?: number;
  trustProxy?: boolean;
}

/** Answers every request that it is given, so mount it at the inbox's path. */
export interface InboxHandler {
  (request: IncomingMessage, response: ServerResponse): void;
  /** Resolves once every lead under way is stored. */
  close: () => Promise<void>;
}

interface Answer {
  status: number;
  body: { id: string } | Refusal;
  headers?: Record<string, string | number>;
}

const bodyLimit = 64_000;
const defaults = readServerSettings({});

/** Gives nothing as soon as the body is known to be too large. */
function readBody(request: IncomingMessage): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers['content-length']) > bodyLimit) return resolve(undefined);
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > bodyLimit) resolve(undefined);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', reject);
  });
}

function visitorAddress(request: IncomingMessage, trustProxy: boolean): string {
  // Only the last entry is the proxy's own word; a visitor can write the others.
  const forwarded = request.headersDistinct['x-forwarded-for']?.join().split(',').at(-1)?.trim();
  return (trustProxy && forwarded) || (request.socket.remoteAddress ?? '');
}

export async function createInboxHandler({
  dataDir,
  leadsPerMinute = defaults.leadsPerMinute,
  trustProxy = defaults.trustProxy,
}: InboxOptions): Promise<InboxHandler> {
  const secondsToWait = createRateLimit(leadsPerMinute);
  const store = await openLeadStore(dataDir).catch((error: Error) => {
    throw new OwnerError(`Leads cannot be kept in ${dataDir}. Check DATA_DIR. (${error.message})`);
  });

  async function answer(request: IncomingMessage): Promise<Answer> {
    if (request.method !== 'POST') {
      return { status: 405, body: { error: 'Send leads with POST' }, headers: { Allow: 'POST' } };
    }
    const wait = secondsToWait(visitorAddress(request, trustProxy));
    if (wait) {
      const error = `Too many requests: try again in ${wait} s`;
      return { status: 429, body: { error }, headers: { 'Retry-After': wait } };
    }
    const body = await readBody(request);
    if (!body) return { status: 413, body: { error: `The request is over ${bodyLimit} bytes` } };
    const lead = parseLead(body);
    if ('error' in lead) return { status: 400, body: lead };

    try {
      await store.add(lead);
      return { status: 200, body: { id: lead.id } };
    } catch (error) {
      console.error(`A lead could not be stored in ${dataDir}: ${String(error)}`);
      return { status: 503, body: { error: 'The lead could not be stored: try again later' } };
    }
  }

  function handle(request: IncomingMessage, response: ServerResponse): void {
    answer(request).then(
      ({ status, body, headers }) =>
        response
          .writeHead(status, {
            'Content-Type': 'application/json',
            'Cache-Control': 'no-store',
            ...headers,
          })
          .end(JSON.stringify(body)),
      // The connection broke before the whole body had arrived.
      () => response.destroy(),
    );
  }

  return Object.assign(handle, { close: store.settled });
}
