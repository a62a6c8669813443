// The public side of attestations: keys (KID.jwk), listed records (ID.jws) and withdrawn.yaml.
import { decodeProtectedHeader } from 'jose';
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { attestationId } from '#domain/attestation-details.ts';
import { findRecord, type Claims, type PublicKey, type Withdrawals } from '#domain/attestation.ts';
import { shortDate } from '#domain/dates.ts';
import { judge } from '#workers/engine/attestations/judge.ts';
import { date, entries, group } from '#domain/content/fields.ts';
import type { SourceFile } from '../snapshot.ts';
import { readText, type ContentFolder } from './folder.ts';
import type { Problems } from './problems.ts';
import { validate } from './validate.ts';
import { readYaml } from './yaml.ts';

export interface Signed {
  record: string;
  kid?: string;
  claims: Claims;
}

const endingKinds = ['attestation', 'key', 'renewed'] as const;

/** An entry of withdrawn.yaml: the withdrawal of an attestation or a key, or a renewal. */
export interface Ending {
  kind: (typeof endingKinds)[number];
  id: string;
  date: string;
}

export interface Attestations {
  /** Withdrawn ones too. */
  keys: PublicKey[];
  endings: Ending[];
  /** The endings, as the site publishes them. */
  withdrawals: Withdrawals;
  listed: (Signed & { name: string })[];
}

export const withdrawalsName = 'attestations/withdrawn.yaml';

/** In seconds, as in any JWT. */
export const startOfDay = (day: string, timeZone: string, days = 0): number =>
  Temporal.PlainDate.from(day).add({ days }).toZonedDateTime(timeZone).epochMilliseconds / 1000;

const coordinate = z.string().regex(/^[\w-]{43}$/);

export const publicKey = z.object({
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
    if (!('d' in key || 'ciphertext' in key)) return publicKey.parse(key);
    return problems.error(place, 'this is a private key', 'move it out of the project');
  } catch {
    return problems.error(place, 'this is not a whole key', 'restore the file');
  }
}

function readEndings(folder: ContentFolder, keys: PublicKey[], problems: Problems): Ending[] {
  const file = folder.open(withdrawalsName);
  const yaml = file && readYaml(file, problems);
  const entry = group({
    attestation: attestationId.optional(),
    key: z.enum(keys.map(({ kid }) => kid)).optional(),
    renewed: attestationId.optional(),
    date,
  }).refine(
    (named) => endingKinds.some((kind) => named[kind]),
    'must name an attestation or a key',
  );
  return ((yaml && validate(entries(entry), yaml, problems)) ?? []).flatMap((named) =>
    endingKinds.flatMap((kind) => (named[kind] ? { kind, id: named[kind], date: named.date } : [])),
  );
}

function withdrawalsOf(
  { keys, endings, listed }: Omit<Attestations, 'withdrawals'>,
  timeZone: string,
): Withdrawals {
  const withdrawals: Withdrawals = { version: 1, attestations: [], keys: [] };
  for (const { kind, id, date: day } of endings) {
    const date = shortDate(day);
    const key = kind === 'key' && keys.find(({ kid }) => kid === id);
    if (key) withdrawals.keys.push({ key, date });
    else if (kind === 'renewed') {
      const record = listed.find(({ claims }) => claims.replaces === id)?.record;
      const renewal = { nbf: startOfDay(day, timeZone), record };
      withdrawals.attestations.push({ id, date, renewal });
    } else withdrawals.attestations.push({ id, date });
  }
  return withdrawals;
}

/** A record, provided that one of the keys signed it. */
export async function openRecord(text: string, keys: PublicKey[]): Promise<Signed | undefined> {
  const withdrawals: Withdrawals = { version: 1, attestations: [], keys: [] };
  const { claims } = await judge(text, { keys, withdrawals, fetchedAt: 0, isFresh: true }, 0);
  const record = findRecord(text) ?? '';
  return claims && { record, claims, kid: decodeProtectedHeader(record).kid };
}

/** Undefined without a key: the site then has no attestations. */
export async function readAttestations(
  folder: ContentFolder,
  problems: Problems,
  timeZone = 'UTC',
): Promise<Attestations | undefined> {
  const filesEnding = (extension: string): { name: string; file: SourceFile }[] =>
    folder.namesIn('attestations').flatMap((name) => {
      const file = name.endsWith(extension) && name.split('/').length === 2 && folder.open(name);
      return file ? { name, file } : [];
    });
  const keys = filesEnding('.jwk').flatMap(({ file }) => readKey(file, problems) ?? []);
  const listed: Attestations['listed'] = [];
  for (const { name, file } of filesEnding('.jws')) {
    const opened = await openRecord(readText(file, problems) ?? '', keys);
    const cause = 'no key here signed this record, so it is not listed';
    if (opened) listed.push({ ...opened, name });
    else problems.warn({ file: file.path }, cause, 'restore its key, or remove it');
  }
  if (keys.length === 0) return undefined;
  const read = { keys, listed, endings: readEndings(folder, keys, problems) };
  return { ...read, withdrawals: withdrawalsOf(read, timeZone) };
}
