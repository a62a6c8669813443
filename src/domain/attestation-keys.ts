// All that touches a private key. It runs in the command or in the owner's browser, never in the server.
import * as jose from 'jose';
import { algorithm, hex, type Claims, type PublicKey, type Withdrawals } from './attestation.ts';
import { OwnerError } from './owner-error.ts';

export interface SigningKey {
  kid: string;
  secret: Awaited<ReturnType<typeof jose.importJWK>>;
}

export const shortestPassphrase = 12;

const wrapping = 'PBES2-HS512+A256KW';

/** Each guess at a stolen file's passphrase costs this many hashes. */
const rounds = 210_000;

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Keyboards differ in how they compose an accent, and phones add a space after a word. */
const secretOf = (passphrase: string): Uint8Array => bytesOf(passphrase.normalize('NFKC').trim());

/** `file` is the text of the private half: a JWK within a JWE. */
export async function makeKey(passphrase: string): Promise<{ publicKey: PublicKey; file: string }> {
  if (passphrase.trim().length < shortestPassphrase)
    throw new OwnerError(`A passphrase needs at least ${shortestPassphrase} characters.`);
  const { privateKey } = await jose.generateKeyPair(algorithm, { extractable: true });
  const { x = '', y = '', d } = await jose.exportJWK(privateKey);
  const point = { kty: 'EC', crv: 'P-256', x, y } as const;
  // Short, to keep the QR code coarse, and hexadecimal, so that it never starts like an option.
  const kid = hex(jose.base64url.decode(await jose.calculateJwkThumbprint(point))).slice(0, 16);
  const locked = await new jose.FlattenedEncrypt(bytesOf(JSON.stringify({ ...point, kid, d })))
    .setProtectedHeader({ alg: wrapping, enc: 'A256GCM', cty: 'jwk+json' })
    .setKeyManagementParameters({ p2c: rounds })
    .encrypt(secretOf(passphrase));
  return { publicKey: { ...point, kid }, file: `${JSON.stringify(locked, null, 2)}\n` };
}

async function unlock(locked: jose.FlattenedJWE, passphrase: string): Promise<jose.JWK> {
  const { plaintext } = await jose.flattenedDecrypt(locked, secretOf(passphrase), {
    keyManagementAlgorithms: [wrapping],
    maxPBES2Count: rounds,
  });
  return JSON.parse(new TextDecoder().decode(plaintext));
}

interface KeyFile {
  name: string;
  text: string;
  /** Not called for a key that was made without one. */
  passphrase: () => string | Promise<string>;
}

/** Refuses a key whose records the site would not accept. */
export async function openKey(
  { name, text, passphrase }: KeyFile,
  site?: { keys: PublicKey[]; withdrawals: Withdrawals },
): Promise<SigningKey> {
  let key: jose.JWK;
  let secret: SigningKey['secret'];
  try {
    const saved = JSON.parse(text.trim());
    key = saved.ciphertext ? await unlock(saved, await passphrase()) : saved;
    secret = await jose.importJWK(key, algorithm);
  } catch (error) {
    if (error instanceof OwnerError) throw error;
    throw new OwnerError(
      error instanceof jose.errors.JWEDecryptionFailed
        ? `That passphrase does not open ${name}.`
        : `${name} is not a whole signing key.`,
    );
  }
  if (!key.d) throw new OwnerError(`${name} is the public half of a key: give the private half.`);

  const kid = site?.keys.find(({ x, y }) => x === key.x && y === key.y)?.kid;
  if (!kid) {
    throw new OwnerError(
      `The site does not have the public half of ${name}: restore ${key.kid}.jwk to the attestations folder, or make a new key.`,
    );
  }
  if (site?.withdrawals.keys.some((each) => each.key.kid === kid))
    throw new OwnerError(`Key ${kid} has been withdrawn: make a new one.`);
  return { kid, secret };
}

export const sign = (claims: Claims, { kid, secret }: SigningKey): Promise<string> =>
  new jose.SignJWT({ ...claims }).setProtectedHeader({ alg: algorithm, kid }).sign(secret);
