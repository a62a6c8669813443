// Deploying, against a stand-in for wrangler that keeps an account as Cloudflare would.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { deploy } from '#cli/deploy/command.ts';
import { openWrangler } from '#cli/deploy/wrangler.ts';
import { readBuildSettings } from '#publisher/settings.ts';
import { privacyPractices } from '#publisher/site/privacy-practices.ts';
import { scratchFolder, writeSite } from './server-fixtures.ts';
import { english, french, german } from './support/messages.ts';

const secrets = {
  DESK_PASSWORD: 'costs $5 or ${HOME} # really',
  NOTIFY_EMAIL: 'owner@fixture-firm.ch',
  NOTIFY_FROM: 'site@mail.fixture-firm.ch',
};

beforeAll(() => void vi.spyOn(console, 'log').mockReturnValue());

function cloudflare(databases: object[] = [], storedSecrets = {}) {
  const folder = scratchFolder();
  const OUT_DIR = join(folder, 'dist');
  const account = { secrets: storedSecrets, commands: [] as string[][], config: {}, built: {} };

  function call(...args: string[]) {
    account.commands.push(args);
    const fileAfter = (word: string) =>
      JSON.parse(readFileSync(args[args.indexOf(word) + 1], 'utf8'));
    const command = args.join(' ');
    if (command.startsWith('d1 list')) return databases;
    if (command.startsWith('secret list')) {
      return Object.keys(account.secrets).flatMap((name) =>
        account.secrets[name] ? { name } : [],
      );
    }
    if (args[0] === 'deploy') account.config = fileAfter('--config');
    Object.assign(account.secrets, fileAfter(args[0] === 'deploy' ? '--secrets-file' : 'bulk'));
  }

  async function build(settings) {
    account.built = settings;
    writeSite(settings.outDir);
    writeFileSync(join(settings.outDir, 'results[1].csv.gz'), '');
  }

  const wrangler = { run: call, read: call };
  return Object.assign(account, {
    folder,
    deploy: (changes = {}, dryRun = false) =>
      deploy(
        { SITE_URL: 'https://www.fixture-firm.ch', OUT_DIR, ...secrets, ...changes },
        { folder, build, wrangler, dryRun },
      ),
  });
}

test('the Worker gets its own settings as they now stand, and keeps no other', async () => {
  const account = cloudflare([], { LEAD_RETENTION_DAYS: '7', OTHER_KEY: 'old' });
  await account.deploy({ OTHER_KEY: 'new', SMTP_URL: 'smtps://a:b@mail.fixture-firm.ch' });

  expect(account.secrets).toEqual({ ...secrets, LEAD_RETENTION_DAYS: null, OTHER_KEY: null });
  expect(console.log).toHaveBeenCalledWith(
    expect.stringContaining(': LEAD_RETENTION_DAYS, OTHER_KEY.'),
  );
  const upload = account.commands.find(([name]) => name === 'deploy');
  expect(existsSync(upload.at(-1))).toBe(false);
});

test('a first deployment is in the EU, at the site’s address alone, with no compressed copy', async () => {
  const account = cloudflare([{ uuid: '1', name: 'another-program' }]);
  await account.deploy();

  expect(account.config).toMatchObject({
    preview_urls: false,
    workers_dev: false,
    d1_databases: [{ jurisdiction: 'eu' }, { jurisdiction: 'eu' }],
  });
  expect(account.built).toMatchObject({ cloudflare: { isInEu: true } });
  expect(readFileSync(join(account.config.assets.directory, '.assetsignore'), 'utf8')).toBe(
    '*.br\n*.gz\n!/results\\[1\\].csv.gz\n',
  );
});

test('a site with no domain yet keeps its workers.dev address', async () => {
  const account = cloudflare();
  await account.deploy({ SITE_URL: 'https://plumbline.fixture-firm.workers.dev' });
  expect(account.config).toMatchObject({ preview_urls: false, workers_dev: true });
});

test('an owner of 1.1 keeps their Worker and databases, which are not said to be in the EU', async () => {
  const account = cloudflare([
    { uuid: '1', name: 'renamed', jurisdiction: null },
    { uuid: '2', name: 'plumbline-erased' },
  ]);
  writeFileSync(
    join(account.folder, 'wrangler.jsonc'),
    `// Edited
    { "name": "firm", "main": "server/cloudflare/worker.ts", "account_id": "abc", "d1_databases": [
      { "binding": "LEADS", "database_name": "plumbline-leads", "database_id": "1" },
      { "binding": "ERASED", "database_name": "plumbline-erased" },
    ], }`,
  );
  await account.deploy();

  expect(account.config).toMatchObject({ name: 'firm', account_id: 'abc', preview_urls: false });
  expect(account.config.main).toMatch(/lib.cloudflare.worker\.js$/);
  expect(account.config.d1_databases).toEqual([
    { binding: 'LEADS', database_name: 'plumbline-leads', database_id: '1' },
    { binding: 'ERASED', database_name: 'plumbline-erased', database_id: '2' },
  ]);
  expect(account.built).toMatchObject({ cloudflare: { isInEu: false } });
});

test('a rehearsal asks nothing of Cloudflare', async () => {
  const account = cloudflare();
  await account.deploy({}, true);
  expect(account.commands).toEqual([expect.arrayContaining(['deploy', '--dry-run'])]);
});

test.each([
  [{ SITE_URL: '' }, 'SITE_URL is on http://localhost:4173'],
  [{ SITE_URL: 'https://www.fixture-firm.ch/audit' }, 'has a sub-path'],
  [{ NOTIFY_FROM: '' }, 'NOTIFY_FROM is not set'],
  [{ DESK_PASSWORD: 'short' }, 'DESK_PASSWORD must have at least 12'],
  [{ DESK_PASSWORD: '', NOTIFY_EMAIL: '', NOTIFY_FROM: '' }, 'could not read them'],
])('%j is refused before anything is built or sent', async (changes, cause) => {
  const account = cloudflare();
  await expect(account.deploy(changes)).rejects.toThrow(cause);
  expect([account.commands, account.built]).toEqual([[], {}]);
});

test('a Node.js that is too old for wrangler is named', () => {
  for (const old of ['20.20.0', '22.9.0']) expect(() => openWrangler(old)).toThrow(`is ${old}.`);
  for (const current of ['22.19.0', '24.1.0']) expect(openWrangler(current)).toHaveProperty('run');
});

describe('the privacy policy on Cloudflare', () => {
  function policy(messages, isInEu: boolean) {
    const settings = { ...readBuildSettings({}), cloudflare: { isInEu } };
    return privacyPractices(messages, { settings, content: { firm: { name: 'Firm' } } });
  }

  test('says where the leads are kept, and claims no server of our own', () => {
    const [[, inEu], [, elsewhere]] = [policy(english, true), policy(english, false)];
    expect(inEu.text).toContain('Cloudflare runs for Firm, and are stored in the European Union');
    expect(elsewhere.text).toContain('may be stored outside Switzerland and the European Union');
    expect(inEu.text + elsewhere.text).not.toMatch(/own server|no third party/);
  });

  test('names the host in each language', () => {
    for (const messages of [english, french, german]) {
      const [browsing, forms] = policy(messages, true);
      for (const { text } of [browsing, forms]) expect(text).toContain('Cloudflare');
    }
  });
});
