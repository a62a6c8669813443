import { randomBytes } from 'node:crypto';
import { SignJWT } from 'jose';
import { Temporal } from 'temporal-polyfill';
import { algorithm, type Claims } from '#domain/attestation.ts';
import { isoDate } from '#domain/dates.ts';
import type { SigningKey } from './keys.ts';

type Stated = Omit<Claims, 'v' | 'id' | 'nbf' | 'exp'>;

export function claimsOf(stated: Stated, timeZone: string): Claims {
  const startOf = (date: string, days: number): number =>
    Temporal.PlainDate.from(isoDate(date)).add({ days }).toZonedDateTime(timeZone)
      .epochMilliseconds / 1000;
  const id = randomBytes(8).toString('hex');
  return { v: 1, id, ...stated, nbf: startOf(stated.issued, 0), exp: startOf(stated.expires, 1) };
}

export const sign = (claims: Claims, { kid, secret }: SigningKey): Promise<string> =>
  new SignJWT({ ...claims }).setProtectedHeader({ alg: algorithm, kid }).sign(secret);
