import { randomBytes } from 'node:crypto';
import { SignJWT } from 'jose';
import { Temporal } from 'temporal-polyfill';
import { algorithm, type Claims } from '#domain/attestation.ts';
import { shortDate } from '#domain/dates.ts';
import type { SigningKey } from './keys.ts';

type Stated = Omit<Claims, 'v' | 'id' | 'nbf' | 'exp'>;

export function claimsOf(stated: Stated, timeZone: string): Claims {
  const startOf = (date: string, days: number): number =>
    Temporal.PlainDate.from(date).add({ days }).toZonedDateTime(timeZone).epochMilliseconds / 1000;
  const id = randomBytes(8).toString('hex');
  const { issued, expires } = stated;
  const days = { issued: shortDate(issued), expires: shortDate(expires) };
  return { v: 1, id, ...stated, ...days, nbf: startOf(issued, 0), exp: startOf(expires, 1) };
}

export const sign = (claims: Claims, { kid, secret }: SigningKey): Promise<string> =>
  new SignJWT({ ...claims }).setProtectedHeader({ alg: algorithm, kid }).sign(secret);
