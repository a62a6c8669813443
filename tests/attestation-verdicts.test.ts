import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { describe, expect, test } from 'vitest';
import { openKey, sign } from '#domain/attestation-keys.ts';
import { readStanding } from '#publisher/attestations/standing.ts';
import { judge } from '#workers/engine/attestations/judge.ts';
import { details, inForce, officeIn, passphrase, qualified } from './support/attestations.ts';
import { contentFolder, folderOf, writeFiles } from './support/content.ts';

async function keyNamed(kid: string) {
  const { privateKey, publicKey } = await generateKeyPair('ES256');
  return { kid, secret: privateKey, jwk: { ...(await exportJWK(publicKey)), kid } };
}

const [ours, theirs] = [await keyNamed('ours'), await keyNamed('theirs')];
const claims = {
  v: 2,
  id: '3f9c1b7e5a2d4c60',
  ...details,
  ...qualified,
  nbf: Date.parse('2026-01-15T00:00+01:00') / 1000,
  exp: Date.parse('2027-01-16T00:00+01:00') / 1000,
};
const record = await sign(claims, ours);
const withdrawals = { version: 1, attestations: [], keys: [] };
const published = { keys: [ours.jwk], withdrawals, fetchedAt: inForce, isFresh: true };

const verdictOf = (text: string, changes = {}, now = inForce) =>
  judge(text, { ...published, ...changes }, now);

test.each([
  ['2026-01-14T23:59:59+01:00', 'early'],
  ['2026-01-15T00:00:00+01:00', 'valid'],
  ['2027-01-15T23:59:59+01:00', 'valid'],
  ['2027-01-16T00:00:00+01:00', 'expired'],
])('at %s, by the firm’s clock, it is %s', async (moment, kind) => {
  expect(await verdictOf(record, {}, Date.parse(moment))).toMatchObject({ kind, claims: details });
});

test('no change of one character is valid for other contents', async () => {
  const place = fc.nat(record.length - 1);
  const letter = fc.oneof(
    fc.constantFrom(...'ABCQgwz019-_. '.split('')),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  const property = fc.asyncProperty(place, letter, fc.nat(1), async (at, added, removed) => {
    const verdict = await verdictOf(record.slice(0, at) + added + record.slice(at + removed));
    if (verdict.kind === 'valid') expect(verdict.claims).toEqual(claims);
    else expect([{ kind: 'foreign' }, { kind: 'damaged' }]).toContainEqual(verdict);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

describe('is not ours, and shows no claim', () => {
  const signed = (header: object, secret = theirs.secret) =>
    new SignJWT(claims).setProtectedHeader({ alg: 'ES256', ...header }).sign(secret);
  const encoded = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');
  const [header, payload, signature] = record.split('.');

  test.each(
    Object.entries({
      'another key': () => signed({ kid: 'theirs' }),
      'another key under our key’s id': () => signed({ kid: 'ours' }),
      'a key of its own': () => signed({ jwk: theirs.jwk }),
      'a key of its own under our key’s id': () => signed({ kid: 'ours', jwk: theirs.jwk }),
      'no algorithm': () => new UnsecuredJWT(claims).encode(),
      'no algorithm under our key’s id': () =>
        `${encoded({ alg: 'none', kid: 'ours' })}.${payload}.`,
      'an HMAC with our public key as its secret': () =>
        signed({ alg: 'HS256', kid: 'ours' }, Buffer.from(JSON.stringify(ours.jwk))),
      'our signature on other claims': () =>
        [header, encoded({ ...claims, client: 'Other AG' }), signature].join('.'),
    }),
  )('with %s', async (_, make) => {
    expect(await verdictOf(await make())).toEqual({ kind: 'foreign' });
  });
});

test('a record that is cut anywhere is damaged, with or without the lists', async () => {
  for (let length = 0; length < record.length; length++)
    expect(await verdictOf(record.slice(0, length))).toEqual({ kind: 'damaged' });
  expect(await judge(record.slice(0, -1), undefined, inForce)).toEqual({ kind: 'damaged' });
});

test('an old copy of the lists accuses no key that it does not know', async () => {
  expect(await verdictOf(await sign(claims, theirs), { isFresh: false })).toEqual({
    kind: 'unchecked',
  });
  expect(await judge(record, undefined, inForce)).toEqual({ kind: 'unchecked' });
});

test('a record of a later version is not guessed at', async () => {
  expect(await verdictOf(await sign({ ...claims, v: 3 }, ours))).toEqual({ kind: 'newer' });
});

test('what the sample key signed is a sample at any time', async () => {
  const sample = await keyNamed('sample');
  const text = await sign(claims, sample);
  for (const now of [0, inForce, inForce * 2])
    expect((await verdictOf(text, { keys: [sample.jwk] }, now)).kind).toBe('sample');
});

describe('a record of version 1', () => {
  const stored = JSON.parse(readFileSync('tests/fixtures/attestation-v1.json', 'utf8'));
  const link = `https://fixture-firm.ch/de/verify#${stored.record}`;

  test.each([
    ['as it was issued', stored.record],
    ['in a sentence', `Please see ${link} and tell me.`],
    ['in brackets', `(${link}).`],
    ['with tracking added', `${link}?utm_source=news`],
    ['wrapped and quoted by mail', link.replace(/.{1,70}/g, '> $&\r\n')],
    ['with a dash for two hyphens', link.replaceAll('--', '–')],
    ['with that dash escaped', encodeURI(link.replaceAll('--', '—'))],
    ['inside another link', `https://mail.example/?url=${encodeURIComponent(link)}&x=1`],
  ])('opens %s', async (_, text) => {
    expect(stored.record).toContain('--');
    expect(await verdictOf(text, { keys: [stored.key] })).toMatchObject({
      kind: 'valid',
      claims: { v: 1, ...details },
    });
  });
});

// Debian's own Python is the one that sees Debian's packages.
const python = (...args: string[]) => spawnSync('/usr/bin/python3', args, { encoding: 'utf8' });

test.skipIf(python('-c', 'import jwcrypto').status !== 0)(
  'the lines in the manual verify a record with python3-jwcrypto',
  async () => {
    const script = /```python\n(.*?)```/s.exec(readFileSync('docs/attestations.md', 'utf8'))[1];
    const day = 24 * 60 * 60;
    const current = { ...claims, nbf: 0, exp: Math.round(Date.now() / 1000) + day };
    const office = officeIn(folderOf({}), contentFolder());
    await office.makeKey();
    const file = { name: 'key', text: readFileSync(join(office.dir, 'key.jwk'), 'utf8') };
    const site = await readStanding(office.contentDir);
    const key = await openKey({ ...file, passphrase: () => passphrase }, site);
    async function check(text: string) {
      const { keys, withdrawals } = await office.lists();
      writeFiles(office.dir, {
        '.well-known/jwks.json': keys,
        '.well-known/withdrawals.json': withdrawals,
        'record.jws': text,
      });
      return python('-c', script, `file://${office.dir}`, join(office.dir, 'record.jws'));
    }

    const { record: good, id } = await office.issue({ ...qualified, expires: '31.12.2099' });
    expect((await check(good)).stdout).toMatch(/^Valid qualified .*'v': 2.*Müller & Söhne/);
    expect((await check(await sign(current, { ...theirs, kid: key.kid }))).status).toBe(1);
    expect((await check(await sign({ ...current, exp: day }, key))).stderr).toContain('Expired');
    await office.issue({ replaces: id });
    expect((await check(good)).stderr).toContain('Replaced');
    writeFiles(office.dir, { 'record.jws': await sign(current, key) });
    await office.run('withdraw', 'record.jws');
    expect((await check(await sign(current, key))).stderr).toContain('Withdrawn');
  },
);
