// A firm's office: a content folder and a place for keys, worked through the owner's commands.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { stringify } from 'yaml';
import { define } from '#cli/attest/command.ts';
import { listsOf } from '#publisher/files/attestations.ts';
import { readStanding } from '#publisher/attestations/standing.ts';

export const details = {
  client: 'Müller & Söhne <b>AG</b>',
  system: 'Claims assistant 2.3',
  scope: 'Prompt injection, through the public chat',
  issued: '15.01.2026',
  expires: '15.01.2027',
};

export const qualified = {
  opinion: 'qualified',
  findings: { critical: 0, high: 1, medium: 3, low: 0 },
  open: { medium: 1 },
  signedBy: 'Managing Partner',
};

export const passphrase = 'three grüne Äpfel';

export const inForce = Date.parse('2026-06-01T12:00Z');

export function officeIn(dir: string, contentDir: string, SITE_URL = 'https://fixture-firm.ch') {
  const dataDir = join(dir, 'data');
  const environment = {
    CONTENT_DIR: contentDir,
    DATA_DIR: dataDir,
    SITE_URL,
    ATTEST_PASSPHRASE: passphrase,
  };
  async function run(...args: string[]) {
    const said: string[] = [];
    const command = new Command().exitOverride().configureOutput({ writeErr: () => {} });
    define(command, {
      environment: () => environment,
      from: dir,
      print: (text) => said.push(text),
    });
    await command.parseAsync(args, { from: 'user' });
    return said.join('\n');
  }
  let count = 0;
  return {
    dir,
    contentDir,
    dataDir,
    environment,
    run,
    /** Gives the key's id. */
    makeKey: async (name = 'key.jwk') =>
      /key (\w+)/.exec(await run('key', '--out', name))?.[1] ?? '',
    async issue(changes: object | string = {}, key = 'key.jwk') {
      const out = join(dir, `issued-${++count}`);
      const text = typeof changes === 'string' ? changes : stringify({ ...details, ...changes });
      writeFileSync(join(dir, 'details.yaml'), text);
      const said = await run('issue', 'details.yaml', '--key', key, '--out', out);
      const file = join(out, 'record.jws');
      return {
        out,
        said,
        file,
        id: /attestation (\w+)/.exec(said)?.[1] ?? '',
        record: readFileSync(file, 'utf8'),
      };
    },
    /** The two lists, as a build would publish them now. */
    async lists() {
      const lists = listsOf(await readStanding(contentDir, 'Europe/Zurich'));
      const [keys, withdrawals] = lists.map(([, text]) => text);
      return { keys, withdrawals };
    },
  };
}
