// The data folder: importing, erasing, backing up, and what owners do to it while the server runs.
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { toLine } from '#server/leads/line.ts';
import { backUp, eraseLeads, exportLeads } from '#cli/leads.ts';
import { databaseFile, erasedFile, linesFile, unreadableFile } from '#server/node/data-files.ts';
import { openSqlite } from '#server/node/sqlite.ts';
import { sql } from '#server/store/database.ts';
import {
  newLead,
  password,
  postLead,
  runCli,
  scratchFolder,
  serveSite,
  signIn,
  storedIds,
} from './server-fixtures.ts';
import { storedLeads } from './support/inbox.ts';

let log: string[];
beforeEach(() => {
  log = [];
  for (const level of ['log', 'warn', 'error'] as const) {
    vi.spyOn(console, level).mockImplementation((line) => void log.push(line));
  }
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const linesOf = (...leads) => leads.map((lead) => `${toLine(lead)}\n`).join('');

function folderWith(lines: string | Buffer) {
  const dataDir = scratchFolder();
  fs.writeFileSync(linesFile(dataDir), lines);
  return dataDir;
}

const filesWith = (dataDir: string, pattern: RegExp) =>
  fs
    .readdirSync(dataDir)
    .filter((name) => pattern.test(fs.readFileSync(join(dataDir, name), 'latin1')));

describe('a leads.jsonl', () => {
  // As the first release wrote it.
  const firstRelease =
    '{"version":1,"receivedAt":"2025-10-01T09:30:02.000Z","id":"0b0e1c52-6f1d-4c1a-9a53-0d6f1f0c2a11","kind":"report","firstName":"Zoë","lastName":"Visitor","companyName":"Łódź AG","email":"mi..ra@example.org","page":"/assess-your-website","submittedAt":"2025-10-01T09:30:00.000Z","assessment":{"source":"self","answers":"1.cbcbcbPPYNPY","scores":{"brand_alignment_risk":3},"overall":5.5}}\n';

  test('is imported whole and deleted, with none of it forwarded or shown as new', async () => {
    const pastLimits = newLead({ page: `/${'a'.repeat(63_000)}`, message: 'One\u2028line \0' });
    const lines = `${firstRelease}${linesOf(pastLimits)}{"id":"odd one","message":null}\n`;
    const dataDir = folderWith(lines);
    const webhook = { url: 'http://127.0.0.1/unused' };
    const { url } = await serveSite({ dataDir, webhook, deskPassword: password });
    const desk = await signIn(url);

    const out = join(scratchFolder(), 'out.jsonl');
    await exportLeads(dataDir, { format: 'jsonl', out });
    expect(fs.readFileSync(out, 'utf8')).toBe(lines);
    expect(filesWith(dataDir, /odd one/)).toEqual(['leads.db']);
    expect(log[0]).toMatch(/Imported 3 leads.* back up with/);

    await postLead(url, JSON.parse(firstRelease));
    expect(await openSqlite(databaseFile(dataDir)).run(sql`SELECT * FROM forwards`)).toEqual([]);
    expect(await desk.read()).toContain('New <span>0</span>');
    expect((await desk.get('/leads/odd%20one')).status).toBe(200);
  });

  test('has its damaged line named and kept, and each other lead read once', async () => {
    const [first, second] = [newLead(), newLead()];
    const lines = `\uFEFF${linesOf(first)}{"id":"to\n\n${linesOf(first, second)}`.replaceAll(
      '\n',
      '\r\n',
    );
    const { dataDir } = await serveSite({ dataDir: folderWith(lines) });

    expect(await storedLeads(dataDir)).toMatchObject([first, second]);
    expect(log[0]).toContain(unreadableFile(dataDir));
    expect(fs.readFileSync(unreadableFile(dataDir), 'utf8').trim()).toBe('{"id":"to');
  });

  test('that version 1.1 imported and kept is deleted, and brings back no erased lead', async () => {
    const [kept, erased] = [newLead(), newLead({ lastName: 'Erased' })];
    const dataDir = scratchFolder();
    fs.writeFileSync(join(dataDir, 'leads.imported.jsonl'), linesOf(kept, erased));
    fs.writeFileSync(join(dataDir, 'leads.imported-2.jsonl'), `${linesOf(kept)}torn`);
    fs.writeFileSync(erasedFile(dataDir), `\n{"version":1,"id":"${erased.id}"}`);
    fs.writeFileSync(unreadableFile(dataDir), 'earlier\n');
    await serveSite({ dataDir });

    expect(await storedIds(dataDir)).toEqual([kept.id]);
    expect(filesWith(dataDir, /Visitor|Erased/)).toEqual(['leads.db']);
    expect(fs.readFileSync(unreadableFile(dataDir), 'utf8')).toBe('earlier\ntorn\n');
  });

  test('in a newer format is refused and left where it is, as is a newer database', async () => {
    const dataDir = folderWith(firstRelease.replace('"version":1', '"version":2'));
    await expect(serveSite({ dataDir })).rejects.toThrow(/Line 1 .* has format 2/);
    fs.rmSync(linesFile(dataDir));

    await openSqlite(databaseFile(dataDir)).run(sql`INSERT INTO migrations VALUES (99)`);
    await expect(serveSite({ dataDir })).rejects.toThrow('newer version');
  });
});

describe('erasure', () => {
  const mira = (changes = {}) =>
    newLead({ email: 'mira@example.org', message: 'Secret '.repeat(700), ...changes });

  test('leaves no trace in any file, and no retry, import or restore undoes it', async () => {
    const [old, recent] = [mira({ email: 'Mira@Example.org' }), mira()];
    const others = Array.from({ length: 50 }, () => newLead());
    const lines = linesOf(...others.slice(0, 25), old, ...others.slice(25));
    const dataDir = folderWith(lines);
    const server = await serveSite({ dataDir });
    await postLead(server.url, recent);
    const backup = join(scratchFolder(), 'backup.db');
    await backUp(dataDir, backup);

    async function expectErased() {
      expect(await storedIds(dataDir)).toEqual(others.map(({ id }) => id));
      expect(filesWith(dataDir, /mira|secret/i)).toEqual([]);
    }

    await eraseLeads(dataDir, ' Mira <MIRA@example.org>');
    expect(log.at(-1)).toContain('Erased 2 leads');
    await expectErased();

    expect((await postLead(server.url, recent)).status).toBe(200);
    await expectErased();

    await server.close();
    fs.copyFileSync(backup, databaseFile(dataDir));
    await (await serveSite({ dataDir })).close();
    await expectErased();

    fs.writeFileSync(linesFile(dataDir), lines);
    await serveSite({ dataDir });
    await expectErased();
  });

  test.each(['mira', 'a@example.org, b@example.org', 'A <a@example.org>; B <b@example.org>'])(
    'of %j is refused',
    (typed) => expect(eraseLeads(scratchFolder(), typed)).rejects.toThrow('one email address'),
  );

  test('that a crash cut short is finished at the next start', async () => {
    const lead = mira();
    const { dataDir, close } = await serveSite({ dataDir: folderWith(linesOf(lead)) });
    await close();
    fs.writeFileSync(erasedFile(dataDir), `\n{"version":1,"id":"${lead.id}"}\n{"version":1,"i`);
    await serveSite({ dataDir });
    expect(filesWith(dataDir, /mira/)).toEqual([]);
  });
});

test('old leads go to the bin at the start and while the server runs, and by no command', async () => {
  const aged = (days: number) => ({
    ...newLead(),
    receivedAt: new Date(Date.now() - days * 86_400_000).toISOString(),
  });
  const dataDir = folderWith(linesOf(aged(31), aged(29.99), aged(29)));
  const bins = async () =>
    (
      await openSqlite(databaseFile(dataDir)).run<{ bin }>(
        sql`SELECT bin FROM leads ORDER BY number`,
      )
    ).map(({ bin }) => bin);
  const settings = { DATA_DIR: dataDir, LEAD_RETENTION_DAYS: '30' };
  for (const options of [['--backup', 'backup.db'], []])
    expect((await runCli(scratchFolder(), ['leads', ...options], settings)).status).toBe(0);
  expect(await bins()).toEqual([null, null, null]);

  vi.useFakeTimers({ toFake: ['Date', 'setInterval'] });
  const { url } = await serveSite({ dataDir, retentionDays: 30, deskPassword: password });
  await expect.poll(bins).toEqual(['expired', null, null]);
  expect(await (await signIn(url)).read()).toContain('1 lead expired and went to the bin');
  vi.advanceTimersByTime(3_600_000);
  await expect.poll(bins).toEqual(['expired', 'expired', null]);
});

describe('a backup', () => {
  async function backedUp(...leads) {
    const dataDir = folderWith(linesOf(...leads));
    const folder = scratchFolder();
    const file = join(folder, 'nightly.db');
    await backUp(dataDir, file);
    return { dataDir, folder, file, bytes: fs.readFileSync(file) };
  }

  test('says what it holds, and replaces one that holds no more but for the erased', async () => {
    const { dataDir, folder, file } = await backedUp(newLead(), newLead({ email: 'a@b.example' }));
    expect(log.at(-1)).toBe(`Wrote 2 leads to ${file}.`);
    await eraseLeads(dataDir, 'a@b.example');
    await backUp(dataDir, file);
    expect(log).toContain(`Wrote 1 lead to ${file}.`);
    expect(fs.readdirSync(folder)).toEqual(['nightly.db']);
  });

  test('outlasts the loss of the inbox, through every later backup and export', async () => {
    const { dataDir, folder, file, bytes } = await backedUp(newLead());
    const out = join(scratchFolder(), 'leads.csv');
    await exportLeads(dataDir, { format: 'csv', out });
    fs.rmSync(databaseFile(dataDir));
    fs.writeFileSync(erasedFile(dataDir), '');
    await expect(backUp(dataDir, file)).rejects.toThrow('no inbox in');

    const { url } = await serveSite({ dataDir });
    await expect(backUp(dataDir, file)).rejects.toThrow('The inbox is empty');
    await expect(exportLeads(dataDir, { format: 'csv', out })).rejects.toThrow('stays as it is');
    await postLead(url, newLead());
    await expect(exportLeads(dataDir, { format: 'csv', out: file })).rejects.toThrow('is a backup');
    await backUp(dataDir, file);
    await backUp(dataDir, file);

    const [earlier, ...others] = fs.readdirSync(folder).sort();
    expect([earlier, others]).toEqual([
      expect.stringMatching(/^nightly\.[\d-]{10}\.db$/),
      ['nightly.db'],
    ]);
    expect(fs.readFileSync(join(folder, earlier)).equals(bytes)).toBe(true);
    expect(log).toContainEqual(expect.stringContaining(earlier));
  });

  test('keeps another kind of file that had its name', async () => {
    const { dataDir, folder, file } = await backedUp(newLead());
    fs.writeFileSync(file, 'Minutes of the meeting');
    await backUp(dataDir, file);
    expect(filesWith(folder, /Minutes/)).toHaveLength(1);
  });
});

const documented = fs.readFileSync('docs/desk.md', 'utf8');

test('Git ignores the exports and backups that the docs show', () => {
  const names = documented.match(/(?<=--(out|output|backup) )[^.]+\.\w+/g) ?? [];
  expect(names.length).toBeGreaterThan(3);
  const folder = scratchFolder();
  fs.copyFileSync('.gitignore', join(folder, '.gitignore'));
  execFileSync('sh', ['-c', `touch ${names.join(' ')}`], { cwd: folder });
  execFileSync('git', ['init', '--quiet'], { cwd: folder });
  const taken = execFileSync('git', ['add', '--dry-run', '.'], { cwd: folder, encoding: 'utf8' });
  expect(taken).toBe("add '.gitignore'\n");
});

test('the documented export from Cloudflare replaces no earlier one', () => {
  const commands = documented.match(/^npx .* d1 export .*/gm)?.join('\n');
  // Like wrangler, it writes over the file that it is given last.
  const script = `npx() { for file; do :; done; echo > "$file"; }\n${commands}`;
  const cwd = scratchFolder();
  execFileSync('sh', ['-c', `${script}\nsleep 1\n${commands}`], { cwd });
  expect(fs.readdirSync(cwd)).toHaveLength(4);
});

describe('under a running server', () => {
  test.each([
    ['copied over', fs.copyFileSync],
    ['moved over', fs.renameSync],
  ])('with a backup %s the inbox, a retried lead is stored again', async (_, restore) => {
    const { url, dataDir } = await serveSite();
    const [older, newer] = [newLead(), newLead()];
    const backup = join(scratchFolder(), "owner's backup.db");
    await postLead(url, older);
    await backUp(dataDir, backup);
    await postLead(url, newer);
    restore(backup, databaseFile(dataDir));

    expect((await postLead(url, newer)).status).toBe(200);
    expect(await storedIds(dataDir)).toEqual([older.id, newer.id]);
  });

  test.each([
    [
      'moves the file',
      (folder: string) => fs.renameSync(databaseFile(folder), join(folder, 'old.db')),
    ],
    ['empties the file', (folder: string) => fs.writeFileSync(databaseFile(folder), '')],
    ['deletes the folder', (folder: string) => fs.rmSync(folder, { recursive: true })],
  ])('a lead is kept, for the owner’s eyes only, after the owner %s', async (_, tidy) => {
    const { url, dataDir } = await serveSite();
    const lead = newLead();
    await postLead(url, lead);
    tidy(dataDir);
    await postLead(url, lead);
    expect(await storedIds(dataDir)).toEqual([lead.id]);
    if (process.platform !== 'win32')
      expect(fs.statSync(databaseFile(dataDir)).mode & 0o777).toBe(0o600);
  });

  test('a write that fails is not acknowledged or forwarded, and its retry is stored', async () => {
    const { url, dataDir } = await serveSite({ webhook: { url: 'http://127.0.0.1/unused' } });
    const database = openSqlite(databaseFile(dataDir));
    await database.run(
      sql`CREATE TRIGGER full BEFORE INSERT ON leads BEGIN SELECT RAISE(ROLLBACK, 'disk is full'); END`,
    );
    expect((await postLead(url, newLead())).status).toBe(503);
    expect(log).toContainEqual(expect.stringContaining('disk is full'));
    expect(await database.run(sql`SELECT * FROM forwards`)).toEqual([]);

    await database.run(sql`DROP TRIGGER full`);
    const lead = newLead({ trap: 'keeps it from being forwarded' });
    expect((await postLead(url, lead)).status).toBe(200);
    expect(await storedIds(dataDir)).toEqual([lead.id]);
  });
});

test('no export or backup is written over the inbox, by any road', async () => {
  const lead = newLead();
  const { dataDir } = await serveSite({ dataDir: folderWith(linesOf(lead)) });
  const path = (
    (folder) => (name: string) =>
      join(folder, name)
  )(scratchFolder());
  fs.symlinkSync(databaseFile(dataDir), path('link'));
  fs.symlinkSync(erasedFile(dataDir), path('link to come'));
  fs.symlinkSync(dataDir, path('folder'));
  fs.linkSync(databaseFile(dataDir), path('hard link'));

  for (const out of [
    'link',
    'link to come',
    'folder/leads.db',
    'folder/leads.jsonl',
    'hard link',
  ].map(path)) {
    await expect(exportLeads(dataDir, { format: 'csv', out })).rejects.toThrow('is the inbox');
    await expect(backUp(dataDir, out)).rejects.toThrow('is the inbox');
  }
  expect(await storedIds(dataDir)).toEqual([lead.id]);
});

test('a backup or an erasure in a folder with no inbox fails, and makes none', async () => {
  const dataDir = join(scratchFolder(), 'data');
  await expect(backUp(dataDir, join(scratchFolder(), 'backup.db'))).rejects.toThrow('no inbox in');
  await expect(eraseLeads(dataDir, 'mira@example.org')).rejects.toThrow('no inbox in');
  expect(fs.existsSync(dataDir)).toBe(false);
});
