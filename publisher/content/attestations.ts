// The public side of attestations: keys (KID.jwk), listed records (ID.jws) and withdrawn.yaml.
import { join } from 'node:path';
import { decodeProtectedHeader } from 'jose';
import { z } from 'zod';
import { findRecord, type Claims, type PublicKey, type Withdrawals } from '#domain/attestation.ts';
import { shortDate } from '#domain/dates.ts';
import { judge } from '#workers/engine/attestations/judge.ts';
import { date, entries, group } from '#domain/content/fields.ts';
import type { SourceFile } from '../snapshot.ts';
import { readText, type ContentFolder } from './folder.ts';
import type { Problems } from './problems.ts';
import { validate } from './validate.ts';
import { readYaml } from './yaml.ts';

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

const coordinate = z.string().regex(/^[\w-]{43}$/);

const publicKey = z.object({
  kty: z.literal('EC'),
  crv: z.literal('P-256'),
  x: coordinate,
  y: coordinate,
  kid: z.string().min(1),
});

function readKey(file: SourceFile, problems: Problems): PublicKey | undefined {
  const place = { file: file.path };
  try {
    const key = JSON.parse(readText(file, problems) ?? '');
    if (!('d' in key)) return publicKey.parse(key);
    return problems.error(place, 'this is a private key', 'move it out of the project');
  } catch {
    return problems.error(place, 'this is not a whole key', 'restore the file');
  }
}

function readWithdrawals(
  folder: ContentFolder,
  keys: PublicKey[],
  problems: Problems,
): Withdrawals {
  const file = folder.open(`attestations/${withdrawalsName}`);
  const yaml = file && readYaml(file, problems);
  const entry = group({
    attestation: z
      .string()
      .regex(/^[\da-f]{16}$/, 'must be an id of 16 characters, as on the certificate')
      .optional(),
    key: z.enum(keys.map(({ kid }) => kid)).optional(),
    date,
  }).refine(({ attestation, key }) => attestation ?? key, 'must name an attestation or a key');
  const all = (yaml && validate(entries(entry), yaml, problems)) ?? [];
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
  folder: ContentFolder,
  problems: Problems,
): Promise<Attestations | undefined> {
  const filesEnding = (extension: string): SourceFile[] =>
    folder
      .namesIn('attestations')
      .flatMap(
        (name) =>
          (name.endsWith(extension) && name.split('/').length === 2 && folder.open(name)) || [],
      );
  const keys = filesEnding('.jwk').flatMap((file) => readKey(file, problems) ?? []);
  const listed: Listed[] = [];
  for (const file of filesEnding('.jws')) {
    const opened = await openRecord(readText(file, problems) ?? '', keys);
    const cause = 'no key here signed this record, so it is not listed';
    if (opened) listed.push(opened);
    else problems.warn({ file: file.path }, cause, 'restore its key, or remove it');
  }
  if (keys.length === 0) return undefined;
  return { keys, listed, withdrawals: readWithdrawals(folder, keys, problems) };
}
