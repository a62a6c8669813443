// A real mail server on loopback, which insists on STARTTLS and a password.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { generate } from 'selfsigned';
import { findOnPath } from '#tools/scripts/browser.js';
import { freePort } from './proxies.ts';

export const hasMailpit = !!findOnPath('mailpit');

interface Message {
  ID: string;
  Subject: string;
  Text: string;
  To: { Address: string }[];
  /** The name that the sender signed in with. */
  Username: string;
}

const freeAddress = async () => `127.0.0.1:${await freePort()}`;

/** A certificate for 127.0.0.1. In a mail server's address, `query` makes a sender trust it. */
export async function loopbackCertificate() {
  const { cert, private: key } = await generate(undefined, {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
  });
  return { cert, key, query: `?tls.ca=${encodeURIComponent(cert)}` };
}

/** `options` are further arguments of `mailpit`. The result's `url` is for `SMTP_URL`. */
export async function startMailpit(...options: string[]) {
  const cwd = await mkdtemp(join(tmpdir(), 'mailpit-'));
  const { cert, key, query } = await loopbackCertificate();
  const files = { 'smtp-tls-cert': cert, 'smtp-tls-key': key, 'smtp-auth-file': 'site:p@ss' };
  for (const [name, text] of Object.entries(files)) await writeFile(join(cwd, name), text);

  const [smtp, web] = await Promise.all([freeAddress(), freeAddress()]);
  const args = [
    ...Object.keys(files).map((name) => `--${name}=${name}`),
    `--smtp=${smtp}`,
    `--listen=${web}`,
    '--database=mail.db',
    '--smtp-require-starttls',
    '--smtp-disable-rdns',
    '--disable-version-check',
    '--quiet',
  ];
  const mailpit = spawn('mailpit', [...args, ...options], {
    cwd,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(mailpit, 'exit');
  while (!(await fetch(`http://${web}/readyz`).catch(() => undefined))?.ok) {
    if (mailpit.exitCode !== null) throw new Error('Mailpit did not start');
    await sleep(20);
  }

  const read = async <Answer>(path: string) =>
    (await (await fetch(`http://${web}/api/v1/${path}`)).json()) as Answer;
  return {
    url: `smtp://site:p%40ss@${smtp}${query}`,
    /** What has arrived, newest first. */
    messages: async () => {
      const { messages } = await read<{ messages: Message[] }>('messages');
      return Promise.all(messages.map(({ ID }) => read<Message>(`message/${ID}`)));
    },
    close: async () => {
      mailpit.kill();
      await exited;
      await rm(cwd, { recursive: true });
    },
  };
}
