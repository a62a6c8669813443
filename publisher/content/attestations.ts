// The public side of attestations: keys (KID.jwk), listed records (ID.jws) and withdrawn.yaml.
import { join } from 'node:path';
import { decodeProtectedHeader } from 'jose';
import { z } from 'zod';
import { findRecord, type Claims, type PublicKey, type Withdrawals } from '#domain/attestation.ts';
import { shortDate } from '#domain/dates.ts';
import { judge } from '#workers/engine/attestations/judge.ts';
import { date, entries, group } from '#domain/content/fields.ts';
import { filesIn } from './folder.ts';
import type { Problems } from './problems.ts';
import { readText } from './text-file.ts';
import { validate } from './validate.ts';
import { parseYaml } from './yaml.ts';

interface Listed {
  record: string;
  kid?: string;
  claims: Claims;
}

export interface Attestations {
  /** Withdrawn ones too. */
  keys: PublicKey[];
  withdrawals: Withdrawals;
  listed: Listed[];
}

export const attestationsDir = (contentDir: string): string => join(contentDir, 'attestations');

export const withdrawalsName = 'withdrawn.yaml';

const coordinate = z.string().regex(/^[\w-]{43}$/, 'is damaged: restore the file');

const publicKey = z.object({
  kty: z.literal('EC'),
  crv: z.literal('P-256'),
  x: coordinate,
  y: coordinate,
  kid: z.string().min(1),
});

function readKey(file: string, problems: Problems): PublicKey | undefined {
  const refuse = (message: string): undefined => problems.error({ file, message });
  try {
    const key = JSON.parse(readText(file, problems) ?? '');
    if ('d' in key) return refuse('this is a private key: move it out of the project.');
    return validate(publicKey, key, { file }, problems);
  } catch {
    return refuse('this is not a key: restore the file.');
  }
}

function readWithdrawals(dir: string, keys: PublicKey[], problems: Problems): Withdrawals {
  const file = join(dir, withdrawalsName);
  const text = filesIn(dir).includes(withdrawalsName) ? readText(file, problems) : '';
  const yaml = parseYaml(file, text ?? '', problems);
  const entry = group({
    attestation: z
      .string()
      .regex(/^[\da-f]{16}$/, 'must be an id of 16 characters, as on the certificate')
      .optional(),
    key: z.enum(keys.map(({ kid }) => kid)).optional(),
    date,
  }).refine(({ attestation, key }) => attestation ?? key, 'must name an attestation or a key');
  const all = validate(entries(entry), yaml?.value, { file, lineOf: yaml?.lineOf }, problems) ?? [];
  return {
    version: 1,
    attestations: all.flatMap(({ attestation: id, date }) =>
      id ? { id, date: shortDate(date) } : [],
    ),
    keys: all.flatMap(({ key: kid, date }) =>
      keys.filter((key) => key.kid === kid).map((key) => ({ key, date: shortDate(date) })),
    ),
  };
}

/** A record, provided that one of the keys signed it. */
export async function openRecord(text: string, keys: PublicKey[]): Promise<Listed | undefined> {
  const withdrawals: Withdrawals = { version: 1, attestations: [], keys: [] };
  const { claims } = await judge(text, { keys, withdrawals, fetchedAt: 0, isFresh: true }, 0);
  const record = findRecord(text) ?? '';
  return claims && { record, claims, kid: decodeProtectedHeader(record).kid };
}

/** Undefined without a key: the site then has no attestations. */
export async function readAttestations(
  contentDir: string,
  problems: Problems,
): Promise<Attestations | undefined> {
  const dir = attestationsDir(contentDir);
  const files = filesIn(dir).map((name) => join(dir, name));
  const keys = files.flatMap((file) => (file.endsWith('.jwk') && readKey(file, problems)) || []);
  const listed: Listed[] = [];
  for (const file of files) {
    if (file.endsWith('.jws')) {
      const opened = await openRecord(readText(file, problems) ?? '', keys);
      if (opened) listed.push(opened);
      else problems.warn({ file, message: 'no key here signed this record, so it is not listed.' });
    } else if (!file.endsWith('.jwk') && file !== join(dir, withdrawalsName)) {
      problems.warn({ file, message: 'nothing reads this file: check its name, or remove it.' });
    }
  }
  if (keys.length === 0) return undefined;
  return { keys, listed, withdrawals: readWithdrawals(dir, keys, problems) };
}
