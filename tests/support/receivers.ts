// Where leads are forwarded in tests: a real mail server, and a stand-in for a webhook and HubSpot.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

const fromQuoted = (quoted: string) =>
  decodeURIComponent(
    quoted
      .replace(/=\r\n/g, '')
      .replace(/%/g, '%25')
      .replace(/=(?=[\dA-F]{2})/g, '%'),
  );

const fromBase64 = (encoded: string) => String(Buffer.from(encoded, 'base64'));

/** A plain-text message as a mail program shows it. */
export function readMail(raw: string) {
  const [, head = '', body = ''] = /^(.*?)\r\n\r\n(.*)$/s.exec(raw) ?? [];
  const lines = head.replace(/\r\n[ \t]+/g, ' ').split('\r\n');
  const decoded = lines.map((line) =>
    line.replace(/=\?utf-8\?([BQ])\?(.*?)\?=( (?==\?))?/gi, (_, kind, word) =>
      kind === 'B' ? fromBase64(word) : fromQuoted(word.replaceAll('_', ' ')),
    ),
  );
  const headers: Record<string, string> = Object.fromEntries(
    decoded.map((line) => [line.split(':')[0]?.toLowerCase(), line.replace(/^.*?: /, '')]),
  );
  const decode = { base64: fromBase64, 'quoted-printable': fromQuoted }[
    headers['content-transfer-encoding'] ?? ''
  ];
  return { headers, text: (decode?.(body) ?? body).replaceAll('\r\n', '\n') };
}

export type Mail = ReturnType<typeof readMail>;

const refusal = (responseCode: number, message: string) =>
  Object.assign(new Error(message), { responseCode });

/** It offers no TLS, and notes any password that it is given all the same. */
export async function startMailServer() {
  const state = {
    mails: [] as Mail[],
    recipients: [] as string[],
    passwords: [] as unknown[],
    isDown: false,
    unknownMailboxes: [] as string[],
    /** A message with this in it is refused. */
    junk: undefined as RegExp | undefined,
  };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: (_, done) => done(state.isDown ? new Error('Closed for now') : undefined),
    onAuth({ username, password }, _, done) {
      state.passwords.push(password);
      done(null, { user: username });
    },
    onRcptTo: ({ address }, _, done) =>
      done(state.unknownMailboxes.includes(address) ? refusal(550, 'No such mailbox') : undefined),
    async onData(stream, { envelope }, done) {
      const raw = await text(stream).catch(() => undefined);
      if (raw === undefined) return done(new Error('Cut short'));
      if (state.junk?.test(raw)) return done(refusal(554, 'Looks like spam'));
      state.mails.push(readMail(raw));
      state.recipients.push(...envelope.rcptTo.map(({ address }) => address));
      done();
    },
  });
  // A sender that is killed resets its connection.
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(state, {
    url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    close: () => new Promise((resolve) => server.close(resolve)),
  });
}

export async function startEndpoint() {
  const state = {
    requests: [] as { path: string; headers: IncomingHttpHeaders; body: string; status: number }[],
    answer: { status: 200, body: '{}' } as { status: number; body?: string; headers?: object },
    isDown: false,
  };
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (state.isDown || body === undefined) return response.destroy();
    const { status } = state.answer;
    state.requests.push({ path: request.url ?? '', headers: request.headers, body, status });
    response
      .writeHead(status, { Location: '/sign-in', ...state.answer.headers })
      .end(state.answer.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(state, {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  });
}
