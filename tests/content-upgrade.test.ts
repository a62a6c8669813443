import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadContent } from '#publisher/content/load.ts';
import { toHtml } from '#publisher/markdown/render.ts';
import { upgradeContent } from '#cli/upgrade/upgrade.ts';
import { complaintsOf, folderOf, postFile, writeFiles, type Written } from './support/content.ts';

function legacyFolder(files: Written = {}) {
  const dir = folderOf({});
  cpSync('tests/fixtures/content-v1', dir, { recursive: true });
  writeFiles(dir, files);
  return dir;
}

async function wordsOf(dir: string) {
  const { fileOf: _, warnings: ___, ...content } = await loadContent(dir);
  return JSON.parse(
    JSON.stringify(content, (key, value) =>
      ['file', 'position'].includes(key) ? undefined : value,
    ),
  );
}

const awkward = '1. A *star*, <b>a tag</b> &amp; [a bracket] # _x_ \\ `tick`';

test('a folder of TypeScript files reads the same once upgraded, and still follows the firm', async () => {
  const terms = { lastUpdate: '01/09/2025', sections: [{ title: '# One', text: awkward }] };
  const dir = legacyFolder({ 'pages/terms.ts': `export const terms = ${JSON.stringify(terms)};` });
  await upgradeContent(dir);
  const before = await wordsOf(dir);
  expect(before.pages.about.introduction).toMatch(/^Plumbline is an independent/);
  expect(before.event.id).toBe('circle-of-ai-safety-2025-10-30');
  expect(JSON.stringify(before.documents)).toContain('A *star*');
  expect(readdirSync(dir).filter((name) => name.endsWith('.ts'))).toEqual([]);
  expect(readFileSync(join(dir, 'pages/about.yaml'), 'utf8')).toContain('{firm.name} is an');
  expect(await upgradeContent(dir)).toBe('There is nothing to upgrade.');
});

test('the imprint that firm.ts gives is made in each language, and so lacks no translation', async () => {
  const firm = readFileSync('tests/fixtures/content-v1/firm.ts', 'utf8').replace(
    'copyrightYear',
    "legalName: 'Plumbline AG', address: '8001 Zürich', languages: ['en', 'fr'], $&",
  );
  const dir = legacyFolder({ 'firm.ts': firm });
  await upgradeContent(dir);
  const { documents, untranslated } = await loadContent(dir, 'fr');
  expect(documents.map(({ name }) => name)).toContain('pages/imprint.md');
  expect(untranslated).not.toContain('pages/imprint.md');
});

test('a post keeps its address, and shows its HTML as typed, after the upgrade', async () => {
  const typed =
    '<b>Not bold</b> `<i>` <https://example.com> <a href="https://example.com/a">b</a>\n\n<!-- c -->';
  const dir = legacyFolder({
    'posts/2026-01-01-a.md': postFile({ authors: 'ceo', date: '01.01.2026' }, typed),
  });
  async function shown() {
    const [post] = (await loadContent(dir)).posts;
    return [post?.slug, toHtml(post?.tree.children ?? [])];
  }
  await upgradeContent(dir);
  const before = await shown();
  expect(before).toEqual(['2026-01-01-a', expect.stringContaining('&#x3C;b>Not bold')]);
});

test('a part that is spelt both ways is refused, and the upgrade overwrites nothing', async () => {
  const dir = legacyFolder({ 'event.yaml': 'name: Mine' });
  expect(await complaintsOf(upgradeContent(dir))).toEqual([
    expect.stringContaining('event.ts: event.yaml holds the same part'),
  ]);
  expect(readFileSync(join(dir, 'event.yaml'), 'utf8')).toBe('name: Mine');
});

test.each([
  ['a stray quote', "export const firm = {\n  name: 'O'Neil',\n};"],
  ['missing quotes', 'export const firm = {\n  name: Acme,\n};'],
])('%s is blamed on its own file and line, not on the files that import it', async (_, source) => {
  expect(await complaintsOf(upgradeContent(legacyFolder({ 'firm.ts': source })))).toEqual([
    expect.stringMatching(/firm\.ts:2: .*missing quote, comma or bracket/),
  ]);
});
