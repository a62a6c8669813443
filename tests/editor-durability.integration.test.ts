import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { allFiles } from '#publisher/places.ts';
import { editorRoutes } from '#server/editor/routes.ts';
import { newLead, password, postLead, serveFromCli, serveSite, signIn } from './server-fixtures.ts';
import { shareBuildCache, storedIds, writeSite } from './server-fixtures.ts';
import { folderOf, postFile, smallFolder, writeFiles } from './support/content.ts';
import { editorClient, openEditor } from './support/editor.ts';
import { spyOn, spyOnFs } from './support/spies.ts';

/** A full disk takes the file's name and the start of its bytes. */
function fillingDisk() {
  const [disk, write] = [{ writesLeft: Infinity }, writeFileSync];
  spyOnFs('writeFileSync').mockImplementation((path, bytes, options) => {
    if (disk.writesLeft-- > 0) return write(path, bytes, options);
    write(path, bytes.slice(0, 3), options);
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  });
  return disk;
}

const names = ['posts/first.md', 'posts/second.md'];
const posts = Object.fromEntries(names.map((name) => [name, postFile({}, 'Old words.')]));
const reworded = (text: string) => text.replace('Old', 'New');

const bytesIn = (folder: string) =>
  allFiles(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')].join());

async function signedIn(url: string) {
  const { headers } = await signIn(url);
  return editorClient((path, init) => fetch(url + path, { ...init, headers }));
}

test('a disk that fills at any point of Publish changes nothing, and loses no draft', async () => {
  spyOn(console, 'error').mockImplementation(() => {});
  const disk = fillingDisk();
  const { edit, call, ownIds, contentDir, outDir, onSite } = await openEditor(posts);
  for (const name of names) await edit(name, reworded);
  const ids = await ownIds();
  const state = async () => [
    bytesIn(contentDir),
    bytesIn(outDir),
    await call('history', {}),
    await ownIds(),
  ];
  const before = await state();

  disk.writesLeft = 0;
  await expect(edit(names[0], () => 'More')).rejects.toThrow('disk is full');
  let failures = 0;
  // Each of the first writes, which are of history and content, and then some of the site's many.
  for (let room = 0; ; room += room < 8 ? 1 : room, failures++) {
    disk.writesLeft = room;
    const error = await call('publish', { ids }).then(() => undefined, String);
    disk.writesLeft = Infinity;
    if (!error) break;
    expect(error).toContain('disk is full');
    expect(await state()).toEqual(before);
  }
  expect(failures).toBeGreaterThan(8);
  expect(onSite('insights/blog/second.html')).toContain('New words.');
  expect(await ownIds()).toEqual([]);
});

/** Loaded before the program: it dies just before it would rename such a file. */
const killer = `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  const rename = fs.renameSync;
  fs.renameSync = (from, to) => {
    const isDue = fs.existsSync('data/publishing.json') && RegExp(process.env.DIE_AT).test(from + ' ' + to);
    return isDue ? process.kill(process.pid, 'SIGKILL') : rename(from, to);
  };
  syncBuiltinESMExports();`;

test('after a SIGKILL at each step of Publish, all is old or all is new, and no lead is lost', async () => {
  const folder = shareBuildCache(folderOf({ 'killer.mjs': killer }));
  cpSync(smallFolder(posts), join(folder, 'content'), { recursive: true });
  const NODE_OPTIONS = `--import=${pathToFileURL(join(folder, 'killer.mjs')).href}`;
  const steps = [
    { dieAt: 'publishing\\.json$', words: 'Old' },
    { dieAt: 'draft-\\d+ .*dist$', words: 'Old' },
    { dieAt: 'second\\.md\\.next', words: 'New' },
  ];
  const start = (DIE_AT = '^$') =>
    serveFromCli(
      folder,
      {
        DESK_PASSWORD: password,
        DATA_DIR: 'data',
        LEADS_PER_MINUTE: '100000',
        NODE_OPTIONS,
        DIE_AT,
      },
      [],
    );
  const taken: string[] = [];

  let { url } = await start(steps[0].dieAt);
  let client = await signedIn(url);
  for (const name of names) await client.edit(name, reworded);
  for (const [index, { words }] of steps.entries()) {
    const ids = await client.ownIds();
    async function sendLeads() {
      for (let lead = newLead(); (await postLead(url, lead)).ok; lead = newLead()) {
        taken.push(lead.id);
        await sleep(20);
      }
    }
    const outcomes = await Promise.allSettled([client.call('publish', { ids }), sendLeads()]);
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);

    ({ url } = await start(steps[index + 1]?.dieAt));
    client = await signedIn(url);
    for (const name of names) {
      expect(readFileSync(join(folder, 'content', name), 'utf8')).toContain(`${words} words.`);
      const page = await fetch(url + name.replace(/posts(.*)\.md/, '/insights/blog$1'));
      expect(await page.text()).toContain(`${words} words.`);
      expect((await client.call('open', { name })).text).toContain('New words.');
    }
    expect(await client.changes()).toHaveLength(words === 'Old' ? 2 : 0);
    expect(await client.call('history', {})).toHaveLength(words === 'Old' ? 1 : 2);
    expect(allFiles(join(folder, 'content/posts'))).toEqual(['first.md', 'second.md']);
  }
  expect(taken.length).toBeGreaterThan(0);
  expect(await storedIds(join(folder, 'data'))).toEqual(expect.arrayContaining(taken));
});

test('the first save with no content of its own does what init does', async () => {
  const folder = folderOf({});
  writeSite(join(folder, 'dist'));
  const client = await signedIn((await serveFromCli(folder, { DESK_PASSWORD: password })).url);
  const { text, ...file } = await client.call('open', { name: 'firm.yaml' });
  expect(allFiles(folder)).not.toContain('content/firm.yaml');
  await client.call('save', { ...file, text: `${text}# Mine` });
  expect(allFiles(folder)).toEqual(
    expect.arrayContaining(['.env', '.gitignore', 'content/firm.yaml']),
  );
  writeFiles(folder, { 'content/palette.yaml': '# From here on' });
  expect((await client.call('open', { name: 'palette.yaml' })).text).toBe('# From here on');
});

test('a content folder that appears while the server runs takes the package’s place', async () => {
  const folder = folderOf({});
  writeSite(join(folder, 'dist'));
  const client = await signedIn((await serveFromCli(folder, { DESK_PASSWORD: password })).url);
  await client.call('open', { name: 'palette.yaml' });
  writeFiles(folder, { 'content/palette.yaml': '# Restored' });
  expect((await client.call('open', { name: 'palette.yaml' })).text).toBe('# Restored');
});

test('every route of the editor is closed to strangers, and to scripts of the public pages', async () => {
  const { editor, call, edit } = await openEditor();
  await edit('posts/first.md', () => postFile({}, 'A secret.'));
  const key = (await call('overview')).previewRoot.split('/').at(-1);
  const routes = editorRoutes(editor);
  const { url } = await serveSite({ deskPassword: password, editor: async () => routes });
  const { headers } = await signIn(url);
  const table = routes.routes.filter(({ method }) => method !== 'ALL');
  expect(table.length).toBeGreaterThan(20);

  for (const { method, path: pattern } of table) {
    const path = pattern.replace(/:path\{.*|\*/, 'insights/blog/first');
    const ask = async (given: string, sent: object) =>
      (await fetch(url + path.replace(':key', given), { method, headers: { ...sent } })).status;
    expect(await ask(key, { 'X-Token': headers['X-Token'] }), path).toBe(401);
    // Such a script has the cookie sent for it, and knows neither the token nor the key.
    const asScript = {
      Cookie: headers.Cookie,
      'Sec-Fetch-Site': 'same-origin',
      'Sec-Fetch-Dest': 'empty',
    };
    expect([401, 403, 404], path).toContain(await ask('guess', asScript));
  }
  const shown = await fetch(`${url}/admin/preview/${key}/insights/blog/first`, { headers });
  expect(await shown.text()).toContain('A secret.');
});
