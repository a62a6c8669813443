import * as fs from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Header, type HeaderData } from 'tar';
import { describe, expect, onTestFinished, test } from 'vitest';
import { addEndings, readStanding, setListed } from '#publisher/attestations/standing.ts';
import { allFiles } from '#publisher/places.ts';
import { readBuildSettings } from '#publisher/settings.ts';
import { readFolder } from '#publisher/snapshot.ts';
import { addPartner, listUsers, owner, removePartner, saveUser } from '#server/accounts/users.ts';
import { makeBackup } from '#server/backup/back-up.ts';
import { restore } from '#server/backup/restore.ts';
import { restoreLeads, writeBackup } from '#server/node/backup.ts';
import { openDataFolder } from '#server/node/data-folder.ts';
import { withAccounts } from '#server/node/sign-ins.ts';
import { openSqlite } from '#server/node/sqlite.ts';
import { raw } from '#server/store/database.ts';
import { eraseSender } from '#server/store/erasure.ts';
import { findLead } from '#server/store/find.ts';
import { forwardsOf } from '#server/store/forwards.ts';
import { addLead } from '#server/store/leads.ts';
import { saveWork } from '#server/store/work.ts';
import {
  newLead,
  password,
  postLead,
  runCli,
  scratchFolder,
  serveFromCli,
  shareBuildCache,
  signIn,
  storedIds,
} from './server-fixtures.ts';
import { officeIn } from './support/attestations.ts';
import { postFile, smallFolder, writeFiles } from './support/content.ts';
import { editorClient } from './support/editor.ts';

const filesIn = (folder: string, isWanted = (_: string) => true) =>
  Object.fromEntries(
    allFiles(folder)
      .filter(isWanted)
      .map((name) => [name, fs.readFileSync(join(folder, name), 'latin1')]),
  );

async function machine(files = {}) {
  const folder = scratchFolder();
  writeFiles(folder, { 'content/firm.yaml': 'name: One', ...files });
  const settings = {
    ...readBuildSettings({}),
    contentDir: join(folder, 'content'),
    publicDir: join(folder, 'public'),
    dataDir: join(folder, 'data'),
  };
  const inbox = await openDataFolder(settings.dataDir);
  onTestFinished(inbox.database.close);
  return {
    ...settings,
    folder,
    inbox,
    async receive(email: string) {
      const lead = newLead({ email });
      await addLead(inbox.database, lead, []);
      return lead.id;
    },
    async backUp() {
      const file = join(scratchFolder(), 'backup.tar.gz');
      await makeBackup(settings, {}, async (archive) => fs.copyFileSync(archive, file));
      return file;
    },
    restore: (file: string) => restore(file, settings, {}),
  };
}

describe('a restore', () => {
  test('leaves later leads and notes in the inbox, and keeps the files that it replaces', async () => {
    const here = await machine({ 'public/Zürich plan.pdf': 'old' });
    const first = await here.receive('first@example.com');
    const backup = await here.backUp();
    const second = await here.receive('second@example.com');
    const later = {
      'content/firm.yaml': 'name: Two',
      'content/new.md': 'New',
      'content/.git/HEAD': 'main',
    };
    writeFiles(here.folder, { ...later, 'data/attestations/a.json': '{}' });

    await saveWork(here.inbox.database, first, { outcome: 'won' });

    const { kept, leads } = await here.restore(backup);
    expect(leads).toEqual({ added: 0 });
    expect(await findLead(here.inbox.database, first)).toMatchObject({ outcome: 'won' });
    // So there is no second copy for erasure or retention to miss.
    expect(Object.values(filesIn(kept)).join()).not.toContain('@example.com');
    expect(filesIn(here.contentDir)).toEqual({ 'firm.yaml': 'name: One', '.git/HEAD': 'main' });
    expect(allFiles(join(here.dataDir, 'attestations'))).toEqual(['a.json']);
    expect(await storedIds(here.dataDir)).toEqual([first, second]);

    await here.restore(kept);
    expect(filesIn(here.folder, (name) => name.startsWith('content'))).toEqual(later);
    expect(await storedIds(here.dataDir)).toEqual([first, second]);
  });

  test('undoes no erasure, however often, and spares a sender who has written since', async () => {
    const [there, here] = [await machine(), await machine()];
    await there.receive('erased-here@example.com');
    await there.receive('erased-there@example.com');
    await eraseSender(there.inbox, 'again@example.com');
    const stays = await there.receive('stays@example.com');
    const older = await there.backUp();
    await eraseSender(there.inbox, 'erased-there@example.com');
    const newer = await there.backUp();
    await eraseSender(here.inbox, 'erased-here@example.com');
    const again = await here.receive('again@example.com');

    await here.restore(older);
    for (const backup of [newer, older]) {
      await here.restore(backup);
      expect(await storedIds(here.dataDir)).toEqual([again, stays]);
    }
    expect(Object.values(filesIn(here.dataDir)).join()).not.toMatch(/erased-\w+@/);
  });

  test('of the leads alone adds what is missing, as it was, and takes no other database', async () => {
    const [there, here] = [await machine(), await machine()];
    const lost = newLead();
    await addLead(there.inbox.database, lost, ['webhook']);
    await saveWork(there.inbox.database, lost.id, { owner: 'One', outcome: 'won' });
    await writeBackup(there.inbox, join(here.folder, 'leads-backup.db'));
    const later = await here.receive('later@example.com');
    const restoreFrom = (file: string) =>
      runCli(here.folder, ['restore', file], { DATA_DIR: 'data' });

    expect((await restoreFrom('leads-backup.db')).stdout).toContain('Added 1 lead that');
    expect(await storedIds(here.dataDir)).toEqual([later, lost.id]);
    for (const read of [findLead, forwardsOf])
      expect(await read(here.inbox.database, lost.id)).toEqual(
        await read(there.inbox.database, lost.id),
      );
    await withAccounts(there.dataDir, listUsers);
    expect((await restoreFrom(join(there.dataDir, 'sign-ins.db'))).stderr).toContain(
      'not a backup of leads',
    );
  });

  test('takes the leads that version 1.1 backed up, unless a page of the file is damaged', async () => {
    const here = await machine();
    const file = join(here.folder, 'old.db');
    const lines = fs.readFileSync('tests/fixtures/inbox-v1.sql', 'utf8').match(/^(?!--).+/gm) ?? [];
    await openSqlite(file).run(...lines.map(raw));
    const sound = fs.readFileSync(file);

    fs.writeFileSync(file, Buffer.from(sound).fill(7, 8192, 12_288));
    await expect(restoreLeads(here.dataDir, file)).rejects.toThrow('damaged');
    fs.writeFileSync(file, sound);
    expect(await restoreLeads(here.dataDir, file)).toEqual({ added: 3 });
    expect(fs.readFileSync(file).equals(sound)).toBe(true);
  });

  test('undoes no withdrawal, and lets no removed partner back', async () => {
    const here = await machine({
      'content/attestations/sample.jwk': fs.readFileSync('src/content/attestations/sample.jwk'),
    });
    const partner = await withAccounts(here.dataDir, (store) => addPartner(store, 'One'));
    const backup = await here.backUp();
    const withdrawal = { kind: 'attestation', id: '3f9c1b7e5a2d4c60', date: '2026-01-15' } as const;
    addEndings(here.contentDir, [withdrawal]);
    await withAccounts(here.dataDir, (store) => removePartner(store, partner.id));

    await here.restore(backup);
    expect((await readStanding(here.contentDir)).endings).toMatchObject([withdrawal]);
    expect(await withAccounts(here.dataDir, listUsers)).toContainEqual({
      ...partner,
      isRemoved: true,
    });
    const other = await machine();
    await other.restore(backup);
    expect(await withAccounts(other.dataDir, listUsers)).toContainEqual({
      ...partner,
      isRemoved: false,
    });
  });

  test('puts no client back in the public register, unless the content was lost', async () => {
    const here = await machine();
    fs.cpSync(smallFolder(), here.contentDir, { recursive: true });
    const office = officeIn(here.folder, here.contentDir);
    await office.makeKey();
    await office.issue({ listed: true });
    const backup = await here.backUp();
    const standing = await readStanding(here.contentDir);
    const [record] = standing.listed;
    setListed(here.contentDir, standing, record, false);

    expect((await here.restore(backup)).unlisted).toEqual([record.claims.client]);
    expect((await readStanding(here.contentDir)).listed).toEqual([]);
    fs.rmSync(here.contentDir, { recursive: true });
    await here.restore(backup);
    expect((await readStanding(here.contentDir)).listed).toHaveLength(1);
  });

  test('gives the owner their name back, if they signed in before it, and keeps a newer one', async () => {
    const [old, here] = [await machine(), await machine()];
    const name = ({ dataDir }, given) =>
      withAccounts(dataDir, (store) => saveUser(store, { ...owner, name: given }));
    await name(old, 'Founder');
    const backup = await old.backUp();
    for (const [before, after] of [
      [owner.name, 'Founder'],
      ['Renamed', 'Renamed'],
    ]) {
      await name(here, before);
      await here.restore(backup);
      expect(await withAccounts(here.dataDir, listUsers)).toMatchObject([{ name: after }]);
    }
  });

  test('mends a damaged inbox, and a backup without leads leaves a sound one', async () => {
    const here = await machine();
    const withoutLeads = await here.backUp();
    const id = await here.receive('one@example.com');
    const backup = await here.backUp();
    fs.writeFileSync(join(here.dataDir, 'leads.db'), 'not a database, any more');
    const { leads } = await here.restore(backup);
    expect(fs.readFileSync(leads.setAside, 'utf8')).toBe('not a database, any more');
    await here.restore(withoutLeads);
    expect(await storedIds(here.dataDir)).toEqual([id]);
  });

  const inTar = (change: (tar: Buffer) => Buffer) => (bytes: Buffer) =>
    gzipSync(change(gunzipSync(bytes)));
  const reworded = (from: string, to: string) =>
    inTar((tar) => Buffer.from(tar.toString('latin1').replace(from, to), 'latin1'));
  const withEntry = (entry: HeaderData) =>
    inTar((tar) => {
      const block = Buffer.alloc(512);
      new Header({ type: 'File', size: 0, ...entry }).encode(block);
      return Buffer.concat([block, tar]);
    });

  test.each([
    ['is empty', () => Buffer.of(), 'no backup'],
    ['is text', () => Buffer.from('Dear all,'.repeat(100)), 'no backup'],
    ['was cut short', (bytes: Buffer) => bytes.subarray(0, bytes.length / 2), 'damaged'],
    ['has a changed letter', reworded('name: One', 'name: 0ne'), 'damaged'],
    ['is another program’s', reworded('"secrets"', '"other__"'), 'not a backup'],
    ['is a later version’s', reworded('"version": 1', '"version": 2'), 'newer version'],
    ['has one file more', withEntry({ path: 'content/more.md' }), 'damaged'],
    ['holds sign-ins', withEntry({ path: 'data/sign-ins.db' }), 'as no backup does'],
    ['climbs out', withEntry({ path: 'content/../../../out' }), 'as no backup does'],
    [
      'holds a link',
      withEntry({ path: 'public/up', type: 'SymbolicLink', linkpath: '..' }),
      'as no backup does',
    ],
  ])('refuses an archive that %s, and changes nothing', async (_, spoil, cause) => {
    const here = await machine();
    const backup = await here.backUp();
    fs.writeFileSync(backup, spoil(fs.readFileSync(backup)));
    writeFiles(here.folder, { 'content/firm.yaml': 'name: Two' });
    const before = filesIn(here.folder);
    await expect(here.restore(backup)).rejects.toThrow(cause);
    expect(filesIn(here.folder)).toEqual(before);
  });

  test('follows no link out of a folder', async () => {
    const backup = await (await machine({ 'content/posts/one.md': 'One' })).backUp();
    const [here, outside] = [await machine(), scratchFolder()];
    fs.symlinkSync(outside, join(here.contentDir, 'posts'));
    await expect(here.restore(backup)).rejects.toThrow('leads out of');
    expect(allFiles(outside)).toEqual([]);
  });
});

test('what a killed backup leaves goes at the next erasure or start, and a live one is left alone', async () => {
  const here = await machine();
  await here.receive('mira@example.org');
  const leftover = { 'backup.partial/files/data/leads.db': 'mira@example.org' };
  const holdsMira = () => Object.values(filesIn(here.dataDir)).join().includes('mira@');
  const start = async () => (await openDataFolder(here.dataDir)).database.close();

  for (const next of [() => eraseSender(here.inbox, 'mira@example.org'), start]) {
    writeFiles(here.dataDir, leftover);
    await next();
    expect(holdsMira()).toBe(false);
  }
  await makeBackup(here, {}, async (archive) => {
    await start();
    expect(fs.existsSync(archive)).toBe(true);
  });
});

test('a backup replaces neither an earlier one nor another file, and is never published', async () => {
  const { folder } = await machine({ 'notes.txt': 'Mine' });
  const backUp = (file: string) => runCli(folder, ['backup', file], { DATA_DIR: 'data' });
  await backUp('nightly.tar.gz');
  const first = fs.readFileSync(join(folder, 'nightly.tar.gz'));
  const { stdout } = await backUp('nightly.tar.gz');
  expect(fs.readFileSync(/\S+nightly\.[\d-]+\.tar\.gz/.exec(stdout)?.[0] ?? '')).toEqual(first);
  expect(stdout).toContain('none of the leads that are on Cloudflare');
  expect((await backUp('notes.txt')).stderr).toContain('is there already');
  expect((await backUp('content/backup.tar.gz')).stderr).toContain('could be published');
});

test('a backup taken under load restores on an empty machine to the same firm', async () => {
  const [from, to] = [scratchFolder(), scratchFolder()].map(shareBuildCache);
  fs.cpSync(smallFolder({ 'posts/first.md': postFile() }), join(from, 'content'), {
    recursive: true,
  });
  const settings = { DESK_PASSWORD: password, LEADS_PER_MINUTE: '10000' };
  writeFiles(from, { '.env': 'SITE_URL=https://firm.example', 'public/plan.txt': 'A plan' });
  async function open(folder: string, args: string[]) {
    const { url } = await serveFromCli(folder, settings, args);
    const { headers } = await signIn(url);
    return {
      url,
      headers,
      ...editorClient((path, init) => fetch(url + path, { ...init, headers })),
    };
  }
  const old = await open(from, ['serve']);
  await old.edit('posts/first.md', (text) => `${text}\nPublished.\n`);
  await old.publish();
  await old.edit('posts/first.md', (text) => `${text}\nDrafted.\n`);

  const taken: string[] = [];
  const takeLead = async () => {
    const lead = newLead();
    const response = await postLead(old.url, lead);
    expect(await response.json()).toEqual({ id: lead.id });
    taken.push(lead.id);
  };
  await takeLead();
  const load = { isOn: true };
  const loading = (async () => {
    while (load.isOn)
      await Promise.all([takeLead(), old.edit('posts/first.md', (text) => `${text}.`)]);
  })();
  const download = await old.send('/admin/account/backup', { method: 'POST' });
  const archive = Buffer.from(await download.arrayBuffer());
  load.isOn = false;
  await loading;
  expect((await old.call('overview')).lastBackup).toBeGreaterThan(Date.now() - 60_000);
  expect(gunzipSync(archive).toString('latin1')).not.toMatch(
    new RegExp(`${password}|sign-ins|editor\\.key`),
  );

  fs.writeFileSync(join(to, 'backup.tar.gz'), archive);
  const { stdout, stderr, status } = await runCli(to, ['restore', 'backup.tar.gz']);
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(/Repeat any .* since \d{4}-.*Enter these again in \.env: DESK_PASSWORD/s);

  // A calendar says when its file was saved, and the service worker lists the calendar.
  const isTimeless = (name: string) => !/^(built\.txt|sw\.js|.*\.ics)/.test(name);
  const siteIn = (folder: string) =>
    [...readFolder(join(folder, 'dist'))].flatMap(([name, { hash }]) =>
      isTimeless(name) ? `${name} ${hash}` : [],
    );
  expect(siteIn(to)).toEqual(siteIn(from));
  const leads = await storedIds(join(to, '.data'));
  expect(leads).toEqual(taken.slice(0, Math.max(leads.length, 1)));
  const fresh = await open(to, ['serve', '--as-built']);
  expect(await fresh.call('history', {})).toEqual(await old.call('history', {}));
  expect(await fresh.changes()).toMatchObject([
    { isMine: true, after: expect.stringContaining('Drafted.') },
  ]);
  expect((await fetch(`${fresh.url}/admin/account`, { headers: old.headers })).status).toBe(401);
}, 60_000);
