// The editor's calls for attestations, with the test in the browser's place.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeKey, openKey, sign } from '#domain/attestation-keys.ts';
import { allFiles } from '#publisher/places.ts';
import { judge } from '#workers/engine/attestations/judge.ts';
import { details, inForce, passphrase } from './support/attestations.ts';
import { postFile, writeFiles } from './support/content.ts';
import { openEditor } from './support/editor.ts';

const { publicKey, file } = await makeKey(passphrase);

async function withAttestation() {
  const site = await openEditor({}, { environment: { SITE_URL: 'https://fixture-firm.ch' } });
  await site.call('addKey', publicKey);
  const { call } = site.as('Partner');
  const keyFile = { name: 'key.jwk', text: file, passphrase: () => passphrase };
  const key = await openKey(keyFile, await call('attestations'));
  const { claims } = await call('previewAttestation', { ...details, opinion: 'adverse' });
  const record = await sign(claims, key);
  const { id } = await call('addAttestation', { record });
  async function verdict() {
    const [{ keys }, withdrawals] = ['jwks', 'withdrawals'].map((name) =>
      JSON.parse(site.onSite(`.well-known/${name}.json`)),
    );
    return (await judge(record, { keys, withdrawals, isFresh: true }, inForce)).kind;
  }
  return { ...site, id, key, verdict };
}

test('a withdrawal goes live past a draft and a mistake, and takes neither along', async () => {
  const { as, call, edit, changes, id, verdict, contentDir, outDir, onSite } =
    await withAttestation();
  expect(await verdict()).toBe('valid');
  await edit('posts/first.md', (text) => `${text}\nUnfinished [thought](/lost)`);
  writeFiles(contentDir, { 'firm.yaml': 'name: [' });

  await as('Partner').call('withdrawAttestation', { id });
  expect(await verdict()).toBe('withdrawn');
  expect(onSite('insights/blog/first.html')).not.toContain('Unfinished');
  expect(await changes()).toHaveLength(2);
  expect(await call('attestations')).toMatchObject({ isLive: true });

  rmSync(join(outDir, 'site.json'));
  await call('withdrawKey', publicKey);
  expect(await call('attestations')).toMatchObject({ isLive: false });
});

test('of two renewals that were begun side by side, only the first is taken', async () => {
  const { call, id, key } = await withAttestation();
  async function renewal() {
    const { claims } = await call('previewAttestation', { ...details, replaces: id });
    return { record: await sign(claims, key), isListed: false };
  }
  const [first, second] = [await renewal(), await renewal()];
  for (const _ of ['once', 'after a lost answer']) await call('addAttestation', first);
  await expect(call('addAttestation', second)).rejects.toThrow('renewed already');
});

test('a client is on the site only while it is listed', async () => {
  const { call, id, outDir, contentDir } = await withAttestation();
  const mentions = () =>
    [outDir, contentDir].flatMap((folder) =>
      allFiles(folder).filter((name) =>
        /Müller|eyJhbGci/.test(readFileSync(join(folder, name), 'utf8')),
      ),
    );
  expect(mentions()).toEqual([]);
  await call('listAttestation', { id, isListed: true });
  expect(mentions()).toContain('attestations.html');
  await call('listAttestation', { id, isListed: false });
  expect(mentions()).toEqual([]);
  expect(Object.keys(await call('clientFiles', { id }))).toEqual(['record.jws', 'certificate.pdf']);
});

test('the sample can be removed, unless a link needs its pages', async () => {
  const sample = ['attestations/sample.jwk', 'attestations/sample.jws'];
  const { as, call, contentDir, onSite } = await openEditor({
    ...Object.fromEntries(sample.map((name) => [name, readFileSync(`src/content/${name}`)])),
    'posts/first.md': postFile({}, '[Verify](/verify)'),
  });
  await expect(as('Partner').call('removeSample')).rejects.toThrow('403');
  await expect(call('removeSample')).rejects.toThrow('Make a key of your own first');
  await call('addKey', publicKey);
  expect(onSite('attestations.html')).toContain('Example Insurance');
  await call('removeSample');
  expect(onSite('attestations.html')).not.toContain('Example Insurance');
  expect(allFiles(join(contentDir, 'attestations'))).toEqual([`${publicKey.kid}.jwk`]);
});

test('only the owner adds or withdraws a key, and only a new public one', async () => {
  const { as, call } = await openEditor();
  await expect(as('Partner').call('addKey', publicKey)).rejects.toThrow('403');
  await expect(call('addKey', { ...publicKey, d: publicKey.x })).rejects.toThrow('400');
  await call('addKey', publicKey);
  await expect(call('addKey', { ...publicKey, x: publicKey.y })).rejects.toThrow('409');
  await expect(as('Partner').call('withdrawKey', publicKey)).rejects.toThrow('403');
  await expect(call('previewAttestation', details)).rejects.toThrow('first set SITE_URL');
  expect(await call('attestations')).toMatchObject({
    keys: [publicKey],
    withdrawals: { keys: [] },
  });
});
