// The owner's commands.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { exportJWK, generateKeyPair } from 'jose';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { readDetails } from '#cli/attest/issue.ts';
import { digestOfReport } from '#domain/attestation-details.ts';
import * as badges from '#publisher/attestations/badge.tsx';
import * as certificates from '#publisher/attestations/certificate.ts';
import { expiringSoon } from '#publisher/attestations/issued.ts';
import { carryOver } from '#publisher/attestations/standing.ts';
import { registerOf } from '#publisher/files/attestations.ts';
import { pdfKitInNode } from '#publisher/specimen/pdf-kit.ts';
import { drawSampleReport } from '#publisher/specimen/sample-report.ts';
import { judge } from '#workers/engine/attestations/judge.ts';
import { writeReport } from '#workers/engine/report/write.ts';
import { assessed, answersFrom } from './support/answers.ts';
import { details, inForce, officeIn, passphrase, qualified } from './support/attestations.ts';
import { firm, folderOf, mistakesIn, loadContent } from './support/content.ts';
import { palette, smallFolder, writeFiles, yamlOf } from './support/content.ts';
import { english } from './support/messages.ts';
import { layoutFaults, readPdf } from './support/pdf.ts';
import { specimenWith } from './support/specimen.ts';
import { spyOn } from './support/spies.ts';

// A passphrase is hashed once here. The editor's tests of attestations pay for every round.
beforeEach(() => {
  const derive = crypto.subtle.deriveBits.bind(crypto.subtle);
  spyOn(crypto.subtle, 'deriveBits').mockImplementation((method, ...rest) =>
    derive({ ...method, iterations: 1 }, ...rest),
  );
});

/** Its certificates and badges are empty, unless it `draws`. */
async function newOffice({ draws = false } = {}) {
  if (!draws) {
    spyOn(certificates, 'drawCertificate').mockResolvedValue(Buffer.of());
    spyOn(badges, 'drawBadge').mockResolvedValue('');
  }
  const office = officeIn(folderOf({}), smallFolder());
  const folder = join(office.contentDir, 'attestations');
  return {
    ...office,
    kid: await office.makeKey(),
    stored: () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8')),
    async verdictOf(record: string, now = inForce) {
      const lists = await office.lists();
      const published = { ...JSON.parse(lists.keys), withdrawals: JSON.parse(lists.withdrawals) };
      return judge(record, { ...published, isFresh: true }, now);
    },
  };
}

test('a private key is for its owner alone, and never in the project or over a file', async () => {
  const { dir, contentDir, run, stored } = await newOffice();
  expect(statSync(join(dir, 'key.jwk')).mode & 0o777).toBe(0o600);
  symlinkSync(resolve('.'), join(dir, 'shortcut'));
  for (const out of [resolve('new/key.jwk'), 'shortcut/key.jwk', join(contentDir, 'key.jwk')])
    await expect(run('key', '--out', out)).rejects.toThrow('is inside the project');
  await expect(run('key', '--out', 'key.jwk')).rejects.toThrow('exists already');
  expect(stored().map((text) => Object.keys(JSON.parse(text)))).toEqual([
    ['kty', 'crv', 'x', 'y', 'kid'],
  ]);

  const leaked = { 'attestations/key.jwk': readFileSync(join(dir, 'key.jwk')) };
  expect(await mistakesIn(leaked)).toEqual([expect.stringContaining('this is a private key')]);
});

test('issuing gives a record, a certificate and a badge, and publishes nothing unasked', async () => {
  const office = await newOffice({ draws: true });
  const report = await drawSampleReport({
    messages: english,
    firm,
    palette,
    specimen: specimenWith(),
  });
  writeFiles(office.dir, { 'report.pdf': report });
  const before = office.stored();
  const { out, said, record } = await office.issue({ report: './report.pdf' });

  const link = `https://fixture-firm.ch/verify#${record}`;
  const { kind, claims } = await office.verdictOf(record);
  const digest = createHash('sha256').update(report).digest('hex');
  expect([kind, claims]).toMatchObject(['valid', { ...details, report: digest }]);
  const days = [claims.nbf, claims.exp].map((seconds) => new Date(seconds * 1000).toISOString());
  expect(days).toEqual(['2026-01-14T23:00:00.000Z', '2027-01-15T23:00:00.000Z']);
  expect(said).toContain(`${claims.id}.\n${link}\n`);
  expect(office.stored()).toEqual(before);

  const certificate = await readPdf(readFileSync(join(out, 'certificate.pdf')));
  for (const fact of [...Object.values(details), claims.id, digest])
    expect(certificate.text).toContain(fact);
  expect(certificate.links).toEqual([link]);
  expect(readFileSync(join(out, 'badge.svg'), 'utf8')).toMatch(/^<svg/);
  const snippet = readFileSync(join(out, 'snippet.html'), 'utf8');
  expect(snippet).toContain(`href="${link}"`);
  expect(snippet).toContain(`;base64,${readFileSync(join(out, 'badge.svg'), 'base64')}"`);

  const again = (folder: string) =>
    office.run('issue', 'details.yaml', '--key', 'key.jwk', '--out', folder);
  await expect(again(out)).rejects.toThrow('already holds');
  await expect(again(join(office.contentDir, 'attestations'))).rejects.toThrow(
    'is inside the project',
  );
});

test('no certificate is issued for a site whose address is not set', async () => {
  const { dir, contentDir } = await newOffice();
  await expect(officeIn(dir, contentDir, '').issue()).rejects.toThrow('first set SITE_URL');
  expect(existsSync(join(dir, 'issued-1'))).toBe(false);
});

test('in an owner’s folder, only the public key joins it, and nothing joins the program', async () => {
  const [folder, outside, content] = [folderOf({}), folderOf({}), smallFolder()];
  const checkout = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(checkout));
  const { run } = officeIn(folder, '');
  const key = join(outside, 'key.jwk');
  await expect(run('key', '--out', key)).rejects.toThrow('start with `plumbline init`');

  cpSync(content, 'content', { recursive: true });
  await expect(run('key', '--out', 'key.jwk')).rejects.toThrow('is inside the project');
  await run('key', '--out', key);
  expect(readdirSync('content/attestations')).toEqual([expect.stringMatching(/\.jwk$/)]);
  await expect(run('issue', 'details.yaml', '--key', key, '--out', outside)).rejects.toThrow(
    'details.yaml is inside the project, where a client’s name',
  );
});

test('the longest details still make one page', async () => {
  const office = await newOffice({ draws: true });
  const words = (length: number) => 'Wide Members Worldwide '.repeat(20).slice(0, length);
  const longest = { client: words(100), system: words(100), scope: words(400) };
  for (const language of ['en', 'fr', 'de']) {
    const stated = { ...qualified, signedBy: words(60), language, report: 'key.jwk' };
    const { out } = await office.issue({
      ...longest,
      ...stated,
      replaces: (await office.issue()).id,
    });
    const certificate = await readPdf(readFileSync(join(out, 'certificate.pdf')));
    expect(certificate.pages).toHaveLength(1);
    expect(layoutFaults(certificate)).toEqual([]);
  }
  await expect(office.issue({ scope: '語'.repeat(400) })).rejects.toThrow('shorten the scope');
});

test('a new key leaves earlier records valid, until their own key is withdrawn', async () => {
  const office = await newOffice();
  const first = await office.issue({ listed: true });
  const next = await office.makeKey('next.jwk');
  const second = await office.issue({ listed: true, issued: '01.02.2026' }, 'next.jwk');
  expect((await office.verdictOf(first.record)).kind).toBe('valid');

  expect(await office.run('withdraw', '--key', office.kid)).toContain(
    'until the site is published',
  );
  const date = expect.stringMatching(/^\d\d\.\d\d\.\d{4}$/);
  expect(await office.verdictOf(first.record)).toEqual({ kind: 'keyWithdrawn', date });
  expect((await office.verdictOf(second.record)).kind).toBe('valid');
  expect(JSON.parse((await office.lists()).keys).keys).toMatchObject([{ kid: next }]);
  expect(
    registerOf((await loadContent(office.contentDir)).attestations, new Date(inForce)),
  ).toMatchObject([
    { record: second.record, ended: undefined },
    { record: first.record, ended: { kind: 'withdrawn', date } },
  ]);
  await expect(office.issue()).rejects.toThrow('has been withdrawn');
  await expect(office.run('withdraw', '--key', 'abc')).rejects.toThrow(next);
});

test('a withdrawal records only the id and the date, once', async () => {
  const office = await newOffice();
  const { file, record } = await office.issue();
  await office.run('withdraw', `https://fixture-firm.ch/verify#${record}`);
  expect(await office.run('withdraw', file)).toContain('already withdrawn');

  const { kind, date, claims } = await office.verdictOf(record);
  expect(kind).toBe('withdrawn');
  expect(office.stored()).toContain(`- attestation: ${claims.id}\n  date: ${date}\n`);
  await expect(office.run('withdraw', 'key.jwk')).rejects.toThrow('is not a whole record');
  await expect(office.run('withdraw', 'gone.jws')).rejects.toThrow('gone.jws does not exist');
});

test.each([
  '# Mine\n',
  '# Mine\n[]',
  '# Mine\r\n  - attestation: 0123456789abcdef\r\n    date: 1.2.2026',
])('a withdrawal joins a list that was typed as %j', async (typed) => {
  const office = await newOffice();
  writeFiles(office.contentDir, { 'attestations/withdrawn.yaml': typed });
  const before = JSON.parse((await office.lists()).withdrawals);
  await office.run('withdraw', '--key', office.kid);
  const keys = [{ key: { kid: office.kid } }];
  expect(JSON.parse((await office.lists()).withdrawals)).toMatchObject({ ...before, keys });
  expect(office.stored()).toContainEqual(expect.stringContaining('# Mine'));
});

test('a self-assessment is never signed', async () => {
  const office = await newOffice();
  const assessment = assessed({ risk: answersFrom('cbucba PuYPuY') });
  const request = { assessment, companyName: 'Acme', siteUrl: '' };
  const { bytes } = await writeReport(
    await pdfKitInNode({ messages: english, firm, palette }),
    request,
  );
  writeFiles(office.dir, { 'audit.bin': new Uint8Array(bytes) });

  await expect(office.issue({ report: 'audit.bin' })).rejects.toThrow('is a self-assessment');
  const scope = 'https://fixture-firm.ch/assess-your-website#answers=1.cbcbcbPPYNPY';
  await expect(office.issue({ scope })).rejects.toThrow('links a self-assessment');
  expect(existsSync(join(office.dir, 'issued-1'))).toBe(false);
  expect(await digestOfReport(new Blob(['A report.']), 'audit.txt', [])).toHaveLength(64);
});

const detailsIn = (text: string) => readDetails(join(folderOf({ 'd.yaml': text }), 'd.yaml'));

test('details are read as people save them', () => {
  const typed = yamlOf({ ...details, issued: '2026-01-15', expires: '15.1.2027', listed: 'No' });
  const saved = `\ufeff${typed.replace('Claims ', 'Claims\u202e  ')}\nreport:\n`;
  expect(detailsIn(saved.replaceAll('\n', '\r\n'))).toEqual({
    ...details,
    issued: '2026-01-15',
    expires: '2027-01-15',
    listed: false,
  });
});

test('the manual’s details are read, remarks and all', () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/attestations.md', 'utf8'));
  expect(detailsIn(example)).toMatchObject({ ...qualified, report: './report.pdf', listed: false });
});

test.each([
  [{ expires: '14.01.2026' }, 'expires is before the day of issue'],
  [{ issued: '01/02/2026' }, 'it must be a real date'],
  [{ issued: '31.02.2026' }, 'it must be a real date'],
  [{ issued: '15.01.2206' }, 'it must be in this century'],
  [{ client: undefined }, 'client is missing'],
  [{ scope: 'a'.repeat(401) }, 'it must have at most 400 characters'],
  [{ opinion: 'good' }, 'it must be one of clean, qualified, adverse'],
  [{ findings: { high: -1 } }, 'it must be a whole number'],
  [{ findings: { high: 1 }, open: { high: 2 } }, 'open.high is 2, more than the 1 found'],
  [{ open: { low: 1 } }, 'open.low is 1, more than the 0 found'],
  [
    { opinion: 'Clean', findings: { critical: 1 }, open: { critical: 1 } },
    'opinion cannot be clean while a critical finding is open',
  ],
  [{ lsited: true }, 'lsited is not a known field'],
])('faulty details are refused: %#', (changes, complaint) => {
  expect(() => detailsIn(yamlOf({ ...details, ...changes }))).toThrow(complaint);
});

test.each(['Fund # 2 AG', 'Fund #2 AG', 'fund # 2', '“Fund # 2 AG”', '{ Fund, 2 AG }'])(
  'a client of %s is never signed in part',
  (client) => {
    const text = `${yamlOf({ ...details, client: undefined })}client: ${client}\n`;
    expect(() => detailsIn(text)).toThrow(/:5: .*"quotes"/);
    expect(detailsIn(text.replace(client, `"${client}"`)).client).toBe(client);
  },
);

test('a mistake in a post holds up no withdrawal', async () => {
  const office = await newOffice();
  const { file, record } = await office.issue();
  writeFiles(office.contentDir, { 'posts/a.md': '[Lost](/lost)' });
  await office.run('withdraw', file);
  expect((await office.verdictOf(record)).kind).toBe('withdrawn');
});

test('a withdrawal that would have no effect stops the build', async () => {
  const { key } = JSON.parse(readFileSync('tests/fixtures/attestation-v1.json', 'utf8'));
  const mistakes = await mistakesIn({
    'attestations/a.jwk': JSON.stringify(key),
    'attestations/withdrawn.yaml':
      '- key: 0123\n  date: 01.02.2026\n- attestation: 12\n  date: 01.02.2026\n',
  });
  expect(mistakes).toEqual([
    expect.stringContaining('withdrawn.yaml:1: [1].key is "0123": it must be one of'),
    expect.stringContaining('withdrawn.yaml:3: [2].attestation is "12": it must be an id'),
  ]);
});

test('the register marks what has expired', async () => {
  const office = await newOffice();
  await office.issue({ listed: true, issued: '15.01.2020', expires: '15.01.2021' });
  await office.issue({ listed: true, expires: '15.01.2099' });
  expect(
    registerOf((await loadContent(office.contentDir)).attestations, new Date(inForce)),
  ).toMatchObject([
    { expires: '15.01.2099', ended: undefined },
    { expires: '15.01.2021', ended: { kind: 'expired' } },
  ]);
});

test('a key opens only with its passphrase, and one from 1.1 needs none', async () => {
  const office = await newOffice();
  expect(JSON.parse(readFileSync(join(office.dir, 'key.jwk'), 'utf8'))).not.toHaveProperty('d');
  office.environment.ATTEST_PASSPHRASE = `${passphrase.normalize('NFD')} `;
  await office.issue();
  office.environment.ATTEST_PASSPHRASE = 'too short';
  await expect(office.issue()).rejects.toThrow('That passphrase does not open');
  await expect(office.makeKey('next.jwk')).rejects.toThrow('at least 12 characters');
  office.environment.ATTEST_PASSPHRASE = '';
  await expect(office.makeKey('next.jwk')).rejects.toThrow('ATTEST_PASSPHRASE');

  const { privateKey } = await generateKeyPair('ES256', { extractable: true });
  const { d, ...old } = { ...(await exportJWK(privateKey)), kid: '0123456789abcdef' };
  writeFiles(office.dir, { 'old.jwk': JSON.stringify({ ...old, d }) });
  writeFiles(office.contentDir, { 'attestations/old.jwk': JSON.stringify(old) });
  expect((await office.verdictOf((await office.issue({}, 'old.jwk')).record)).kind).toBe('valid');
});

test('the client’s files lead with the opinion, in the language asked for', async () => {
  const office = await newOffice({ draws: true });
  const firmFile = readFileSync(join(office.contentDir, 'firm.yaml'), 'utf8');
  writeFiles(office.contentDir, { 'firm.yaml': `${firmFile}legalName: Fixture Prüfung AG\n` });
  const { out, record } = await office.issue({ ...qualified, language: 'de' });
  const { claims } = await office.verdictOf(record);
  expect(claims).toMatchObject({ v: 2, ...qualified, language: 'de', iss: 'Fixture Prüfung AG' });
  const { text } = await readPdf(readFileSync(join(out, 'certificate.pdf')));
  expect(text).toMatch(/Urteil mit Vorbehalt.*Fixture Prüfung AG.*Müller.*Managing Partner/s);
  expect(text).toMatch(/Befunde\s+0\s+1\s+3\s+0\s+Noch offen\s+0\s+0\s+1\s+0/);
  expect(readFileSync(join(out, 'snippet.html'), 'utf8')).toContain('alt="Urteil mit Vorbehalt');

  const clean = await office.issue({ opinion: 'clean', language: 'de' });
  const badgeIn = (folder: string) => readFileSync(join(folder, 'badge.svg'), 'utf8');
  expect(badgeIn(out)).not.toBe(badgeIn(clean.out));
  const adverse = await office.issue({ opinion: 'adverse' });
  expect(readdirSync(adverse.out)).toEqual(['certificate.pdf', 'record.jws']);
  await expect(office.issue({ language: 'it' })).rejects.toThrow('choose one of en, de, fr');
});

test('a renewal replaces a record from its own first day, and links only if it is listed', async () => {
  const office = await newOffice();
  const first = await office.issue({ expires: '31.12.2098' });
  const second = await office.issue({ expires: '31.12.2098', replaces: first.id });
  const verdict = await office.verdictOf(first.record, Date.now());
  expect(verdict).toMatchObject({ kind: 'replaced', successor: undefined });
  expect(JSON.stringify([await office.lists(), office.stored()])).not.toMatch(/Müller|eyJ/);
  await expect(office.issue({ replaces: first.id })).rejects.toThrow('renewed already');
  await expect(office.issue({ replaces: '0'.repeat(16) })).rejects.toThrow('not in your list');

  const later = { issued: '01.12.2098', expires: '01.12.2099', listed: true };
  const third = await office.issue({ ...later, replaces: second.id });
  const begins = Date.parse('2098-12-01T00:00+01:00');
  expect((await office.verdictOf(second.record, begins - 1)).kind).toBe('valid');
  expect(await office.verdictOf(second.record, begins)).toMatchObject({
    kind: 'replaced',
    date: later.issued,
    successor: third.record,
  });
  await office.run('withdraw', second.id);
  expect((await office.verdictOf(second.record, begins)).kind).toBe('withdrawn');
});

test('a renewal that has not begun can be withdrawn or overtaken, and spares no earlier record', async () => {
  const office = await newOffice();
  const first = await office.issue({ expires: '31.12.2098' });
  const later = { issued: '01.01.2099', expires: '31.12.2099', replaces: first.id };
  const expiring = () => expiringSoon(office, Date.parse('2098-12-15'));
  const mistaken = await office.issue(later);
  expect(await expiring()).toEqual([]);
  await office.run('withdraw', mistaken.id);
  expect(await expiring()).toMatchObject([{ id: first.id }]);

  const second = await office.issue(later);
  const restored = officeIn(office.dir, folderOf({}));
  cpSync(office.contentDir, restored.contentDir, { recursive: true });
  expect((await office.verdictOf(first.record, Date.now())).kind).toBe('valid');
  await office.issue({ expires: '31.12.2098', opinion: 'adverse', replaces: second.id });
  expect((await office.verdictOf(first.record, Date.now())).kind).toBe('replaced');
  await carryOver(office.contentDir, restored.contentDir);
  expect(await restored.lists()).toEqual(await office.lists());
});

test('the private list takes a record of version 1, and tells what is about to expire', async () => {
  const office = await newOffice();
  const old = JSON.parse(readFileSync('tests/fixtures/attestation-v1.json', 'utf8'));
  writeFiles(office.contentDir, { 'attestations/old.jwk': JSON.stringify(old.key) });
  await office.run('add', `https://fixture-firm.ch/verify#${old.record}`);
  const [name] = readdirSync(join(office.dataDir, 'attestations'));
  const saved = readFileSync(join(office.dataDir, 'attestations', name), 'utf8');
  expect(JSON.parse(saved)).toEqual({ version: 1, record: old.record });
  expect(await office.run('list')).toContain(`no opinion  ${details.client}`);

  await office.issue({ client: 'Sooner', expires: '10.01.2027' });
  await office.issue({ client: 'Over', expires: '31.12.2026' });
  await office.run('withdraw', (await office.issue({ client: 'Withdrawn' })).id);
  const renewed = await office.issue({ client: 'Renewed' });
  await office.issue({ issued: '16.01.2027', expires: '01.02.2027', replaces: renewed.id });
  const soon = await expiringSoon(office, Date.parse('2027-01-01T07:00Z'));
  expect(soon.map(({ client }) => client)).toEqual(['Sooner', details.client]);
});

test('a restored folder gains every key, withdrawal and renewal, and loses none', async () => {
  const office = await newOffice();
  const [first, second, third] = [await office.issue(), await office.issue(), await office.issue()];
  const restored = officeIn(office.dir, folderOf({}));
  cpSync(office.contentDir, restored.contentDir, { recursive: true });
  await restored.run('withdraw', first.id);
  await office.run('withdraw', second.id);
  const kid = await office.makeKey('next.jwk');
  await office.issue({ replaces: third.id }, 'next.jwk');

  await carryOver(office.contentDir, restored.contentDir);
  await carryOver(office.contentDir, restored.contentDir);
  const { keys, withdrawals } = await restored.lists();
  expect(keys).toContain(kid);
  expect(JSON.parse(withdrawals).attestations).toMatchObject([
    { id: first.id },
    { id: second.id },
    { id: third.id, renewal: {} },
  ]);
});
