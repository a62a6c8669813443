import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { nodeOf } from '#domain/content/words.ts';
import { uploadLimit } from '#domain/editor-api.ts';
import * as cache from '#publisher/cache.ts';
import { yamlKinds } from '#publisher/content/kinds.ts';
import { allFiles } from '#publisher/places.ts';
import { masked, openPublishCommand } from '#server/editor/publish-command.ts';
import {
  event,
  firm,
  folderOf,
  postFile,
  stockPages,
  writeFiles,
  yamlOf,
} from './support/content.ts';
import { openEditor } from './support/editor.ts';
import { spyOn } from './support/spies.ts';

const post = 'posts/first.md';
const page = 'insights/blog/first.html';
const saying = (words: string) => (text: string) => text.replace(/\n\n.*\n$/, `\n\n${words}\n`);
const inFrench = { 'firm.yaml': yamlOf({ ...firm, languages: ['en', 'fr'] }) };
const translated = { ...inFrench, [`fr/${post}`]: '---\ntitle: Un titre\n---\n\nDu texte.\n' };

describe('drafts', () => {
  test('are each person’s own, and never overwrite another’s work unseen', async () => {
    const owner = await openEditor();
    const partner = owner.as('Partner');
    const { version } = await owner.call('open', { name: post });
    const saved = await owner.edit(post, saying('Mine.'));
    expect(owner.inFolder(post)).toBe(postFile());

    const fromOldTab = { name: post, text: 'Other', version };
    await expect(owner.call('save', fromOldTab)).rejects.toThrow('409');
    expect(await owner.call('save', { ...fromOldTab, text: saved.text })).toEqual(saved);

    expect(await partner.edit(post, saying('Theirs.'))).toMatchObject({ alsoEditedBy: ['Owner'] });
    const both = (await owner.changes()).map(({ id }) => id);
    await expect(owner.call('publish', { ids: both })).rejects.toThrow('two drafts');
    await expect(partner.call('discard', { ids: both })).rejects.toThrow('403');

    await owner.publish();
    await expect(partner.publish()).rejects.toThrow('has changed since the draft began');
    const { overtaken, ...theirs } = await partner.call('open', { name: post });
    expect(overtaken).toMatchObject({ before: postFile(), after: saved.text });
    await partner.call('save', { ...theirs, text: theirs.text, hasSeen: overtaken.version });
    await partner.publish();
    expect(owner.onSite(page)).toContain('Theirs.');
  });

  test('are not published once they differ from what was looked over', async () => {
    const { edit, ownIds, call } = await openEditor();
    await edit(post, saying('Seen.'));
    const ids = await ownIds();
    await edit(post, saying('Unseen.'));
    await expect(call('publish', { ids })).rejects.toThrow('409');
    await edit(post, () => postFile());
    expect(await ownIds()).toEqual([]);
  });

  test('an edit by hand is a change that can wait, be published, or be taken back', async () => {
    const { call, changes, edit, publish, contentDir, onSite, inFolder } = await openEditor();
    await edit('firm.yaml', (text) => text.replace(firm.name, 'Renamed'));
    writeFiles(contentDir, { [post]: postFile({}, '[Broken](/nowhere)') });
    await publish();
    expect(onSite(page)).toMatch(/Renamed.*Some text/s);
    const [{ id, ...change }] = await changes();
    expect(change).toMatchObject({ name: post, before: postFile(), isMine: false });
    await call('discard', { ids: [id] });
    expect(inFolder(post)).toBe(postFile());

    writeFiles(contentDir, { [post]: postFile({}, 'By hand.') });
    await call('publish', { ids: [(await changes())[0].id] });
    expect(onSite(page)).toContain('By hand.');
    expect(await changes()).toEqual([]);
  });
});

describe('the preview', () => {
  test('shows a held-back post with a broken link, whatever is wrong in other drafts', async () => {
    const { call, edit, send, as } = await openEditor();
    const text = postFile({ date: '01.01.2099', draft: 'true' }, 'Secret [link](/nowhere)');
    const { name } = await call('create', { name: 'posts/Zürich / News?.md', text });
    const { url, problems } = await call('preview', { name });
    expect(url).toMatch(/^\/admin\/preview\/\w{32}\/insights\/blog\/zurich-news$/);
    expect(problems).toMatchObject([{ file: name, line: 11, severity: 'error' }]);

    await edit('people.yaml', () => '[');
    await edit(name, saying('Newer'));
    await call('preview', { name });
    expect(await (await send(url)).text()).toContain('Newer');
    expect((await as('Partner').send(url)).status).toBe(404);
  });

  test('of another language follows what was typed in the original', async () => {
    const { call, edit, send } = await openEditor(inFrench);
    const { previewRoot } = await call('overview');
    await edit(post, saying('Newer'));
    const { url } = await call('preview', { name: post });
    const french = url.replace(previewRoot, `${previewRoot}/fr`);
    expect(await (await send(url)).text()).toMatch(/"code":"fr".*Newer/s);
    expect(await (await send(french)).text()).toContain('Newer');
  });

  test('and the list of translations pass over an unfinished page, and keep the other drafts', async () => {
    const { call, edit, send } = await openEditor(translated);
    await edit('firm.yaml', (text) => text.replace(firm.name, 'Renamed'));
    const { name } = await call('create', { name: 'pages/new.yaml', text: 'title: New' });
    await edit(post, saying('Newer'));
    const { url, waitsFor } = await call('preview', { name: post });
    expect(waitsFor).toEqual([]);
    expect(await (await send(url)).text()).toMatch(/Renamed.*Newer/s);
    expect((await call('preview', { name })).waitsFor).toMatchObject([{ file: name }]);

    await edit('firm.yaml', () => 'name: [');
    expect(await call('translations')).toContainEqual(
      expect.objectContaining({ file: `fr/${post}`, state: 'stale' }),
    );
  });

  test('names no third party, keeps under /admin, and takes no lead', async () => {
    const environment = { PLAUSIBLE_DOMAIN: 'a.example', LEAD_WEBHOOK_URL: 'https://hook.example' };
    const { call, send } = await openEditor({}, { environment });
    const { previewRoot } = await call('overview');
    const html = await (await send(`${previewRoot}/`)).text();
    expect(html).not.toMatch(/plausible\.io|hook\.example|(src|href)="\/(?!admin\/preview)/);
    expect(html).toContain('"isOnlineOnly":true');
    const answer = await send(`${previewRoot}/api/leads`, { method: 'POST', body: '{"id":"a"}' });
    expect(answer.status).toBe(404);
  });
});

describe('files', () => {
  test('a picture is named by its bytes, sandboxed, and published with its post', async () => {
    const { upload, call, send, edit, publish, contentDir } = await openEditor();
    const create = { width: 8, height: 8, channels: 3, background: 'red' } as const;
    const png = await sharp({ create }).png().toBuffer();
    expect(await (await upload('covers/My photo.JPG', png)).json()).toEqual({
      name: 'covers/my-photo.png',
    });
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script/></svg>';
    const { name } = await (await upload('covers/placeholder.html', svg)).json();
    expect(name).toBe('covers/placeholder-2.svg');
    const served = await send(`${(await call('overview')).filesRoot}/${name}`);
    expect(served.headers.get('Content-Security-Policy')).toMatch(/^sandbox;/);

    expect(await (await upload('covers/a.png', '<html>')).text()).toContain('is damaged');
    const tooLarge = await upload('covers/a.png', new Uint8Array(uploadLimit + 1));
    expect([tooLarge.status, await tooLarge.text()]).toEqual([413, expect.stringMatching('25 MB')]);

    await edit(post, saying('![Red](my-photo.png)'));
    await publish();
    expect(readFileSync(join(contentDir, 'covers/my-photo.png'))).toEqual(png);
  });

  test('no name and no link leads out of the content folder, or to attestations', async () => {
    const outside = folderOf({ 'secret.yaml': 'hidden: words' });
    const { call, upload, send, changes, contentDir } = await openEditor();
    symlinkSync(join(outside, 'secret.yaml'), join(contentDir, 'linked.yaml'));
    symlinkSync(outside, join(contentDir, 'out'));
    const names = ['../a.yaml', '/a.yaml', 'a\\..\\b.md', '.env', 'a\0.md', 'linked.yaml'];
    for (const name of [...names, 'out/secret.yaml', 'Attestations/withdrawn.yaml', 'a.md/b.md']) {
      await expect(call('open', { name }), name).rejects.toThrow('400');
      await expect(call('save', { name, text: 'a', version: '' }), name).rejects.toThrow('400');
      await expect(call('remove', { name }), name).rejects.toThrow('404');
    }
    await expect(call('save', { name: 'a.js', text: '', version: '' })).rejects.toThrow('400');
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
    for (const name of ['../a.svg', 'out/a.svg'])
      expect((await upload(name, svg)).status).toBe(400);
    expect((await send(`${(await call('overview')).filesRoot}/linked.yaml`)).status).toBe(404);
    expect(await changes()).toEqual([]);
  });

  test('a rename takes translations along and leaves a redirect, there and back', async () => {
    const { call, publish, onSite, inFolder } = await openEditor({
      ...translated,
      'posts/second.md': postFile({ canonical: 'first' }),
      'redirects.yaml': '# Kept\n/older: /insights/blog/first\n',
    });
    await expect(call('rename', { name: post, to: 'posts/Second.md' })).rejects.toThrow('has that');
    await call('rename', { name: post, to: 'posts/New name.md' });
    expect((await publish()).paths).toContain('/insights/blog/new-name');
    expect(onSite('fr/insights/blog/new-name.html')).toContain('Du texte.');
    expect(onSite('_redirects')).toContain('/insights/blog/first /insights/blog/new-name');

    await call('rename', { name: 'posts/new-name.md', to: post });
    await publish();
    expect(inFolder('redirects.yaml')).toBe(
      '# Kept\n/older: /insights/blog/first\n/insights/blog/new-name: /insights/blog/first\n',
    );
  });

  test('a rename leaves no redirect to a post that waits, and mends a card’s link', async () => {
    const { call, publish, inFolder } = await openEditor({
      'posts/soon.md': postFile({ date: '01.02.2099' }),
    });
    await call('rename', { name: 'posts/soon.md', to: 'posts/later.md' });
    const items = [{ id: 'a', title: 'A card', text: 'Words.', link: '/a' }];
    const text = yamlOf({ title: 'Own', sections: [{ type: 'cards', title: 'Cards', items }] });
    await call('create', { name: 'pages/own.yaml', text });
    const { name } = await call('create', { name: 'pages/a.md', text: '# A' });
    await call('rename', { name, to: 'pages/b.md' });
    await publish();
    expect(inFolder('pages/own.yaml')).toContain('link: /b');
  });

  test('a rename mends the links that name the file, or an address that was never published', async () => {
    const links = (to: string, own: string) =>
      `[A](${to}#top), [b][b], <a href="${to}">c</a>, [d](${own}), [e](/insights/blog/first)\n\n[b]: ${to}`;
    const { call, edit, publish, inFolder } = await openEditor({
      'posts/second.md': postFile({}, links('first.md', '/')),
      'pages/terms.md': '---\ntitle: Terms\n---\n\n[First](../posts/first.md)\n',
    });
    const { name } = await call('create', { name: 'pages/a.md', text: '# A' });
    await edit('posts/second.md', (text) => text.replace('(/)', '(/a)'));
    await call('rename', { name, to: 'pages/b.md' });
    await call('rename', { name: post, to: 'posts/new.md' });
    await call('rename', { name: 'pages/terms.md', to: 'pages/legal/terms.md' });
    await call('create', { name: 'pages/alone.md', text: '# Alone' });
    expect((await publish()).unlinked).toEqual(['/alone']);
    expect(inFolder('posts/second.md')).toBe(postFile({}, links('new.md', '/b')));
    expect(inFolder('pages/legal/terms.md')).toContain('[First](../../posts/new.md)');
  });

  test('taking a person away names their posts, at once and at Publish', async () => {
    const people = [{ id: 'cto', name: 'Test Partner', company: 'Auditor' }];
    const { call, edit, ownIds, inFolder } = await openEditor({
      'people.yaml': yamlOf([{ title: 'Team', people }]),
      [post]: postFile({ authors: 'cto' }),
    });
    const warning = [{ file: post, cause: expect.stringContaining('the author "cto"') }];
    await edit('people.yaml', () => '[]');
    const texts: [string, string] = [inFolder('people.yaml'), '[]'];
    expect(await call('uses', { name: 'people.yaml', texts })).toMatchObject(warning);
    expect((await call('review', { ids: await ownIds() })).problems).toMatchObject(warning);
  });

  test('a deletion shows what links there, and history undoes it', async () => {
    const linking = { 'posts/second.md': postFile({}, '[First](/insights/blog/first)') };
    const { call, publish, inFolder, outDir, as } = await openEditor({ ...translated, ...linking });
    expect(await call('uses', { name: post })).toMatchObject([{ file: 'posts/second.md' }]);
    const partner = as('Partner');
    await partner.call('remove', { name: post });
    await expect(partner.publish()).rejects.toThrow('leads to no page');
    await partner.edit('posts/second.md', saying('No link.'));
    await partner.publish();
    expect(existsSync(join(outDir, page))).toBe(false);

    const [last, first] = await call('history', { name: post });
    expect(last).toMatchObject({ by: 'Partner', names: expect.arrayContaining([`fr/${post}`]) });
    expect(await call('history', { before: last.id })).toEqual([first]);
    expect(await call('version', last)).toContainEqual({
      name: post,
      kind: 'deleted',
      before: postFile(),
    });
    await call('restore', { id: last.id, undo: true });
    await publish();
    expect(inFolder(`fr/${post}`)).toBe(translated[`fr/${post}`]);
    await call('restore', { id: last.id });
    expect((await call('open', { name: post })).version).toBe('');
  });

  test('an undo keeps later publishings and edits by hand, or is refused whole', async () => {
    const lines = (...words) => postFile({}, words.join('\n\nSame.\n\n'));
    const { call, edit, publish, changes, contentDir, inFolder } = await openEditor({
      [post]: lines('A', 'B', 'C'),
    });
    await edit(post, () => lines('A2', 'B', 'C'));
    await publish();
    await edit(post, () => lines('A2', 'B2', 'C'));
    await edit('firm.yaml', (text) => `${text}# Later\n`);
    await publish();
    const [second, first] = await call('history', {});
    writeFiles(contentDir, { [post]: lines('A2', 'By hand', 'C') });

    await expect(call('restore', { id: second.id, undo: true })).rejects.toThrow(post);
    expect(await changes()).toMatchObject([{ name: post, isMine: false }]);
    await call('restore', { id: first.id, undo: true });
    await publish();
    expect(inFolder(post)).toBe(lines('A', 'By hand', 'C'));
  });

  test('a form knows what holds where the firm’s file is silent', () => {
    expect(nodeOf(yamlKinds.firm.schema).properties).toMatchObject({
      websiteCheck: { default: 'true' },
      languages: { default: ['en'] },
    });
  });

  test('the menus open on the default ones, which can be published as they are', async () => {
    const { call, edit, publish } = await openEditor(stockPages);
    const menus = await call('defaults', { name: 'menus.yaml' });
    expect(menus).toMatchObject({ header: expect.arrayContaining([expect.anything()]) });
    await edit('menus.yaml', () => yamlOf(menus));
    expect((await publish()).paths).toEqual(['/']);
  });
});

describe('publishing', () => {
  test('lists the translations that would fall back, and keeps those that are confirmed', async () => {
    const { call, edit, ownIds, onSite } = await openEditor(translated);
    await edit(post, saying('Reworded.'));
    const ids = await ownIds();
    const { fallingBack } = await call('review', { ids });
    expect(fallingBack).toMatchObject([{ file: `fr/${post}` }]);
    await call('publish', { ids });
    expect(onSite(`fr/${page}`)).toContain('Reworded.');
    await call('publish', { ids: [], confirmed: fallingBack });
    expect(onSite(`fr/${page}`)).toContain('Du texte.');
    expect(await call('translations')).not.toContainEqual(
      expect.objectContaining({ state: 'stale' }),
    );
  });

  test('names the section and the entry that a problem is in', async () => {
    const { call, ownIds } = await openEditor();
    const cards = { type: 'cards', title: 'Scope', items: [{ id: 'a', text: 'Words' }] };
    const text = yamlOf({ title: 'New', sections: [{ type: 'closing' }, cards] });
    await call('create', { name: 'pages/new.yaml', text });
    const { problems } = await call('review', { ids: await ownIds() });
    expect(problems.map(({ within }) => within)).toEqual([
      ['Section 1'],
      ['Section 2: Scope', 'Words'],
    ]);
  });

  test('refuses a waiting post that would fail on its day', async () => {
    const later = { 'posts/later.md': postFile({ date: '02.01.2099' }) };
    const { call, publish } = await openEditor(later);
    const text = postFile({ date: '01.01.2099' }, '[Too soon](/insights/blog/later)');
    await call('create', { name: 'posts/soon.md', text });
    await expect(publish()).rejects.toThrow('leads to no page');
  });

  test('happens by itself when time calls for it, from the content as last published', async () => {
    const { editor, edit, contentDir, onSite } = await openEditor({
      'posts/later.md': postFile({ date: '01.01.2099' }),
      'events/evening.yaml': yamlOf({ ...event, date: '02.01.2099' }),
    });
    await edit(post, saying('A draft.'));
    writeFiles(contentDir, { 'posts/later.md': postFile({ date: '01.01.2099' }, 'By hand.') });
    onTestFinished(() => void vi.useRealTimers());
    // A clock that is set forward would find the whole cache unused.
    spyOn(cache, 'pruneCache').mockReturnValue(undefined);

    vi.setSystemTime('2098-12-31T23:00:30Z');
    await editor.keepUp();
    expect(onSite('insights/blog/later.html')).toContain('Some text.');
    expect(onSite(page)).toContain('Some text.');
    expect(onSite('data/event.json')).toContain('"ended":false');

    vi.setSystemTime('2099-01-02T18:31Z');
    await editor.keepUp();
    expect(onSite('data/event.json')).toContain('"ended":true');
  });

  test('sends attestations out alone, and no undo reaches them', async () => {
    const key = readFileSync('src/content/attestations/sample.jwk');
    const site = await openEditor({ 'attestations/sample.jwk': key });
    const [first] = await site.call('history', {});
    writeFiles(site.contentDir, { [post]: '---\n[' });
    await site.editor.publishAttestations(({ settings: { contentDir } }) => {
      const withdrawn = '- { attestation: 3f9c1b7e5a2d4c60, date: 01.01.2026 }\n';
      writeFileSync(join(contentDir, 'attestations/withdrawn.yaml'), withdrawn);
    });
    await site.call('restore', first);
    await site.publish();
    const lists = allFiles(join(site.outDir, '.well-known')).filter((name) =>
      name.endsWith('.json'),
    );
    expect(lists.map((name) => site.onSite(`.well-known/${name}`)).join()).toContain('3f9c1b7e');
  });

  test('the launch check follows my drafts', async () => {
    const { call, edit } = await openEditor();
    await edit('firm.yaml', (text) => text.replace(firm.email, 'hello@example.com'));
    expect(await call('launch')).toContainEqual(
      expect.objectContaining({ file: 'firm.yaml', field: 'email', severity: 'warning' }),
    );
  });
});

describe('PUBLISH_COMMAND', () => {
  const node = (code: string) => `"${process.execPath}" -e "${code}"`;

  test('runs after publishing, and the site is not live until it succeeds', async () => {
    const flag = join(folderOf({}), 'ready').replaceAll('\\', '/');
    vi.stubEnv('HOST_TOKEN', 'not-to-be-shown');
    onTestFinished(() => void vi.unstubAllEnvs());
    const publishCommand = node(
      `console.log('With', process.env.HOST_TOKEN); fs.statSync('${flag}')`,
    );
    const { call, edit, publish } = await openEditor({}, { publishCommand });
    const delivery = async () => (await call('overview')).delivery;
    const soon = { timeout: 10_000 };
    expect(await delivery()).toEqual({ state: 'failed', output: '' });

    await edit(post, saying('New.'));
    await publish();
    await expect
      .poll(delivery, soon)
      .toMatchObject({ state: 'failed', output: expect.stringMatching(/With •••.*ENOENT/s) });
    writeFileSync(flag, '');
    await call('deliver');
    await expect.poll(delivery, soon).toMatchObject({ state: 'done' });
  });

  test('is stopped at its time limit', async () => {
    const dataDir = folderOf({});
    const folders = { dataDir, outDir: dataDir, contentDir: '', publicDir: '' };
    const command = openPublishCommand(node('setInterval(() => {}, 1000)'), folders, 60);
    command.run();
    await expect.poll(() => command.status().state).toBe('failed');
    expect(command.status().output).toContain('It was stopped');
  });

  test('has the secrets in its own words masked', () => {
    const command = 'send --auth-token abcdef123 ftp://me:hunter2@host.example';
    expect(masked(command, command)).toBe('send --auth-token ••• ftp://•••@host.example');
  });
});
