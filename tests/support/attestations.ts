// A firm's office: a content folder and a place for keys, worked through the owner's commands.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { stringify } from 'yaml';
import { define } from '#cli/attest/command.ts';
import { attestationFiles } from '#publisher/files/attestations.ts';
import { checkFirm } from '#publisher/content/check.ts';
import { snapshotOf } from './content.ts';

export const details = {
  client: 'Müller & Söhne <b>AG</b>',
  system: 'Claims assistant 2.3',
  scope: 'Prompt injection, through the public chat',
  issued: '15.01.2026',
  expires: '15.01.2027',
};

export const detailsAsRead = { ...details, issued: '2026-01-15', expires: '2027-01-15' };

export const inForce = Date.parse('2026-06-01T12:00Z');

export function officeIn(dir: string, contentDir: string, SITE_URL = 'https://fixture-firm.ch') {
  async function run(...args: string[]) {
    const said: string[] = [];
    const command = new Command().exitOverride().configureOutput({ writeErr: () => {} });
    const environment = () => ({ CONTENT_DIR: contentDir, SITE_URL });
    define(command, { environment, from: dir, print: (text) => said.push(text) });
    await command.parseAsync(args, { from: 'user' });
    return said.join('\n');
  }
  let count = 0;
  return {
    dir,
    contentDir,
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
      return { out, said, file, record: readFileSync(file, 'utf8') };
    },
    /** The two lists, as a build would publish them now. */
    async lists() {
      const files = attestationFiles((await checkFirm(snapshotOf(contentDir))).attestations);
      const [keys, withdrawals] = await Promise.all(
        files.map(async ([, output]) => String(await output.make())),
      );
      return { keys, withdrawals };
    },
  };
}
