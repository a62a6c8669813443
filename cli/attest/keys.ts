import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { calculateJwkThumbprint, exportJWK, generateKeyPair, importJWK, type JWK } from 'jose';
import { algorithm } from '#domain/attestation.ts';
import { OwnerError } from '#domain/owner-error.ts';
import type { BuildSettings } from '#publisher/settings.ts';
import { attestationsDir, type Attestations } from '#publisher/content/attestations.ts';
import { requireOutsideProject } from './places.ts';

export interface SigningKey {
  kid: string;
  secret: Awaited<ReturnType<typeof importJWK>>;
}

/** Short, to keep the QR code coarse, and hexadecimal, so that it never starts like an option. */
const idOf = async (key: JWK): Promise<string> =>
  Buffer.from(await calculateJwkThumbprint(key), 'base64url').toString('hex', 0, 8);

async function save(file: string, key: JWK, mode?: number): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, `${JSON.stringify(key, null, 2)}\n`, { flag: 'wx', mode });
}

export async function makeKey(file: string, settings: BuildSettings): Promise<string> {
  requireOutsideProject(file, 'a private key', settings);
  const { privateKey } = await generateKeyPair(algorithm, { extractable: true });
  const { kty, crv, x, y, d } = await exportJWK(privateKey);
  const publicKey = { kty, crv, x, y, kid: await idOf({ kty, crv, x, y }) };
  const publicFile = join(attestationsDir(settings.contentDir), `${publicKey.kid}.jwk`);
  await save(file, { ...publicKey, d }, 0o600);
  await save(publicFile, publicKey);
  return `Made key ${publicKey.kid}.
The private half is ${file}. Back it up, and keep it to yourself: whoever has it can sign in the firm's name.
The public half is ${publicFile}. Publish the site before you hand out anything that this key signs.`;
}

/** Refuses a key whose records the site would not accept. */
export async function readSigningKey(
  file: string,
  attestations: Attestations | undefined,
): Promise<SigningKey> {
  const text = await readFile(file, 'utf8');
  let key: JWK;
  let secret: SigningKey['secret'];
  try {
    key = JSON.parse(text.trim());
    secret = await importJWK(key, algorithm);
  } catch {
    throw new OwnerError(`${file} is not a key that \`plumbline attest key\` made.`);
  }
  if (!key.d) throw new OwnerError(`${file} is the public half of a key: give the private half.`);

  const kid = attestations?.keys.find(({ x, y }) => x === key.x && y === key.y)?.kid;
  if (!kid) {
    throw new OwnerError(
      `The site does not have the public half of ${file}: restore ${key.kid}.jwk to the attestations folder, or make a new key.`,
    );
  }
  if (attestations?.withdrawals.keys.some((each) => each.key.kid === kid))
    throw new OwnerError(`Key ${kid} has been withdrawn: make a new one.`);
  return { kid, secret };
}
