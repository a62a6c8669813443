import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { makeKey } from '#domain/attestation-keys.ts';
import { OwnerError } from '#domain/owner-error.ts';
import { addKey, keyName } from '#publisher/attestations/standing.ts';
import { holds, root } from '#publisher/places.ts';
import type { BuildSettings } from '#publisher/settings.ts';

/** `secret` says what the path holds, as in "a private key". */
export function requireOutsideProject(path: string, secret: string, settings: BuildSettings): void {
  const { contentDir, publicDir, outDir } = settings;
  const ownersFolder = holds(resolve(), contentDir) ? [resolve()] : [];
  const folders = [root, ...ownersFolder, contentDir, publicDir, outDir];
  if (folders.some((folder) => holds(folder, path))) {
    throw new OwnerError(
      `${path} is inside the project, where ${secret} could be committed or published: choose a place outside it.`,
    );
  }
}

/** What is typed is not shown. */
export async function askPassphrase(question = 'The key’s passphrase'): Promise<string> {
  if (!process.stdin.isTTY) {
    throw new OwnerError(
      'A key has a passphrase, and there is no terminal to ask for it. Give it as the environment variable ATTEST_PASSPHRASE (not in .env).',
    );
  }
  const keyboard = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  keyboard.on('SIGINT', () => process.exit(130));
  process.stderr.write(`${question}: `);
  try {
    return await keyboard.question('');
  } finally {
    keyboard.close();
    process.stderr.write('\n');
  }
}

async function choosePassphrase(): Promise<string> {
  const passphrase = await askPassphrase('Choose a passphrase for the key');
  if (passphrase === (await askPassphrase('Type it again'))) return passphrase;
  throw new OwnerError('The two passphrases differ, so no key was made.');
}

export async function saveNewKey(
  out: string,
  passphrase: string | undefined,
  settings: BuildSettings,
): Promise<string> {
  requireOutsideProject(out, 'a private key', settings);
  if (existsSync(out))
    throw new OwnerError(`${out} exists already, and is left as it is: choose another name.`);
  const { publicKey, file } = await makeKey(passphrase || (await choosePassphrase()));
  await mkdir(dirname(out), { recursive: true });
  await writeFile(out, file, { flag: 'wx', mode: 0o600 });
  addKey(settings.contentDir, publicKey);
  return `Made key ${publicKey.kid}.
The private half is ${out}. Back it up, and keep its passphrase elsewhere: whoever has both can sign in the firm's name.
The public half is ${join(settings.contentDir, keyName(publicKey.kid))}. Publish the site before you hand out anything that this key signs.`;
}
