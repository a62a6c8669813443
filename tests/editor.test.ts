import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { date, entries, flag, group, link, text, time } from '#tools/content/fields.ts';
import { filesUnder } from '#tools/content/library.ts';
import { loadContent } from '#tools/content/load.ts';
import { firm } from '#tools/content/schemas.ts';
import { editorConfig } from '#tools/editor/config.ts';
import { fieldsOf } from '#tools/editor/form.ts';
import { partAt, type Part } from '#tools/editor/parts.ts';
import { editorRoutes } from '#tools/editor/routes.ts';
import { textWith, valuesOf } from '#tools/editor/text.ts';
import { contentFolder, folderOf, postFile, writeFiles } from './support/content.ts';

describe('forms', () => {
  const context = { categories: [] };

  test('a field that is added to a schema appears, with its label and help', () => {
    const grown = firm.extend({
      faxNumber: text.optional().describe('If you have one.'),
      size: z.enum(['small', 'large']).meta({ title: 'Head count' }),
      offices: entries(group({ name: text, opened: date, opens: time, closed: flag })),
    });

    expect(fieldsOf(grown, context).slice(-3)).toMatchObject([
      { name: 'faxNumber', label: 'Fax number', hint: 'If you have one.', required: false },
      { label: 'Head count', widget: 'select', options: ['small', 'large'], required: true },
      {
        widget: 'list',
        fields: [
          { widget: 'text' },
          { widget: 'datetime', format: 'DD.MM.YYYY' },
          { pattern: [expect.any(String), 'This must be a 24-hour time such as 09:30.'] },
          { widget: 'boolean' },
        ],
      },
    ]);
  });

  test('a translation has only the fields with words, and requires none', () => {
    const schema = group({
      title: text,
      date,
      link,
      sample: flag,
      times: entries(group({ time })),
    });

    expect(fieldsOf(schema, { ...context, isOverlay: true })).toMatchObject([
      { name: 'title', required: false },
    ]);
  });

  test('each language has its own posts, pages and files', () => {
    const { collections } = editorConfig({ ...context, name: 'A', translations: ['fr'] }, '');

    expect(collections?.slice(-3)).toMatchObject([
      {
        label: 'Posts in French',
        folder: 'fr/posts',
        thumbnail: ['cover', '/covers/placeholder.svg'],
      },
      { folder: 'fr/pages', thumbnail: false },
      { files: expect.arrayContaining([expect.objectContaining({ file: 'fr/firm.yaml' })]) },
    ]);
  });
});

describe('texts', () => {
  function edited(name: string, text: string, edit: (values) => unknown) {
    const part = partAt(name) as Part;
    const values = valuesOf(part, { file: name, text });
    edit(values);
    return textWith(part, { file: name, text }, values);
  }

  const stock = filesUnder('src/content').filter((name) => /\.(md|yaml)$/.test(name));

  test.each(stock)('%s keeps all its values when it is written out again', (name) => {
    const part = partAt(name) as Part;
    const source = { file: name, text: readFileSync(join('src/content', name), 'utf8') };
    const values = valuesOf(part, source);
    const afresh = textWith(part, { file: name, text: '' }, values);

    expect(valuesOf(part, { file: name, text: afresh })).toEqual(values);
  });

  test('an edit leaves comments, spellings and unknown fields alone', () => {
    const post = (title) =>
      `---\n# Checked\nTitle: ${title}\npubDate: 2025-10-30\nauthor: one\ntags: a, b\nlayout: wide\n---\n\n:::note\nText[^1]\n:::\n`;

    expect(edited('posts/a.md', post('Old'), (values) => (values.title = 'Top #1: No'))).toBe(
      post('"Top #1: No"'),
    );
  });

  test('entries can be moved, added and given a photo', () => {
    const before = '# Real quotes only\n- id: a\n  name: A\n  sample: yes\n- id: b\n  name: B\n';
    const after = edited('testimonials.yaml', before, (values) => {
      values.reverse();
      values.push({
        id: 'c',
        image: '/photos/c.jpg',
        fallback: '',
        sample: false,
        quote: '1\n\n2',
      });
    });

    expect(after).toBe(
      '# Real quotes only\n- id: b\n  name: B\n- id: a\n  name: A\n  sample: true\n- id: c\n  image: c.jpg\n  quote: |-\n    1\n\n    2\n',
    );
  });
});

describe('the server', () => {
  function editorOn(dir: string, { origin = 'http://localhost:5173', remoteAddress = '::1' } = {}) {
    const routes = editorRoutes(dir, '/');
    const ask = async (path: string, init?: RequestInit) =>
      routes.request(`${origin}/admin${path}`, init, { incoming: { socket: { remoteAddress } } });
    const put = (name: string, values: unknown, headers = {}) =>
      ask(`/files/${name}`, { method: 'PUT', body: JSON.stringify(values), headers });
    async function open(name: string) {
      const response = await ask(`/files/${name}`);
      return {
        values: await response.json(),
        headers: { 'If-Match': response.headers.get('ETag') ?? '' },
      };
    }
    return { ask, put, open };
  }
  const post = { title: 'New', date: '01.02.2025', body: 'Text.' };

  test('makes and removes a post', async () => {
    const dir = contentFolder();
    const { ask, put, open } = editorOn(dir);
    await put('posts/new.md', post);
    expect((await loadContent(dir)).posts).toMatchObject([{ slug: 'new', title: 'New' }]);

    await ask('/files/posts/new.md', { method: 'DELETE', ...(await open('posts/new.md')) });
    expect(existsSync(join(dir, 'posts/new.md'))).toBe(false);
  });

  test('refuses a mistake by name, but lets an older one be', async () => {
    const dir = contentFolder({ 'posts/old.md': postFile({ date: 'soon' }) });
    const { put, open } = editorOn(dir);
    const { values, headers } = await open('firm.yaml');

    const refusal = await put('firm.yaml', { ...values, email: 'none' }, headers);
    expect(await refusal.text()).toMatch(/^firm\.yaml: email must be an email address/);
    expect((await put('firm.yaml', { ...values, phone: '1' }, headers)).status).toBe(204);
  });

  test('does not undo an edit that was made elsewhere', async () => {
    const dir = contentFolder({ 'posts/a.md': postFile() });
    const { put, open } = editorOn(dir);
    const { headers } = await open('posts/a.md');
    writeFiles(dir, { 'posts/a.md': postFile({}, 'Newer.') });

    expect((await put('posts/a.md', post, headers)).status).toBe(412);
    expect(readFileSync(join(dir, 'posts/a.md'), 'utf8')).toContain('Newer.');
  });

  test('answers no other site, name or computer', async () => {
    const dir = contentFolder();
    const answers = await Promise.all([
      editorOn(dir).put('posts/a.md', post, { Origin: 'https://example.com' }),
      editorOn(dir).put('posts/a.md', post, { Origin: 'http://localhost:3000' }),
      editorOn(dir, { origin: 'http://example.com' }).put('posts/a.md', post),
      editorOn(dir, { remoteAddress: '192.0.2.1' }).put('posts/a.md', post),
    ]);

    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
  });

  test('keeps away from attestations, and from all outside the folder', async () => {
    const outside = folderOf({ 'a.png': '' });
    const dir = contentFolder({ 'attestations/a.jwk': '{}' });
    symlinkSync(outside, join(dir, 'photos'));
    const { ask, put } = editorOn(dir);

    expect(await (await ask('/files')).text()).not.toMatch(/attestations|photos/);
    for (const name of [
      'attestations/a.jwk',
      'covers%2F..%2F..%2Fa.png',
      'covers/..%5Ca.png',
      'photos/b.png',
      'firm.ts',
    ]) {
      expect([name, (await put(name, {})).status, (await ask(`/files/${name}`)).status]).toEqual([
        name,
        403,
        403,
      ]);
    }
  });

  test.each([
    ['firm.ts', '', 'Run `npm run content:upgrade`'],
    ['people.yaml', '- a\n b: [', 'people.yaml:1: write this line as'],
  ])('explains why it cannot open a folder with this %s', async (name, text, message) => {
    const page = await editorOn(contentFolder({ [name]: text })).ask('');

    expect(await page.text()).toContain(message);
  });
});
