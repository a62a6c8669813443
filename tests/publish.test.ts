import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { checkOutDir, replaceSite } from '#publisher/site/publish.ts';

const scratch = fs.mkdtempSync(join(tmpdir(), 'publish-'));
afterAll(() => fs.rmSync(scratch, { recursive: true }));

function folderWith(...paths: string[]) {
  const folder = fs.mkdtempSync(join(scratch, 'folder-'));
  for (const path of paths) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), folder);
  }
  return folder;
}

const contentDir = folderWith('firm.yaml');
// Checking only reads.
const check = (outDir: string) => () => checkOutDir({ outDir, contentDir });

test('a folder with the project, the content or the leads is refused, through a link too', () => {
  const data = folderWith();
  vi.stubEnv('DATA_DIR', join(data, 'leads'));
  const link = join(scratch, 'link');
  fs.symlinkSync(contentDir, link, 'junction');
  for (const folder of ['.', '..']) expect(check(resolve(folder))).toThrow('holds the project');
  for (const folder of [contentDir, link, join(link, 'site'), data])
    expect(check(folder)).toThrow('must be apart from');
});

test('a new or empty folder is taken, and one with other files is refused by their names', () => {
  expect(check(join(scratch, 'new/site'))).not.toThrow();
  expect(check(folderWith('.DS_Store'))).not.toThrow();
  expect(check(folderWith('index.html', 'site.json'))).toThrow('such as index.html, site.json');
  expect(check(join(folderWith('notes'), 'notes'))).toThrow('is a file');
});

test('a site built before there was a record is taken, unless something was added', () => {
  const site = ['site.json', 'site.json.br', 'assets/a.woff2', 'report.pdf', '.nojekyll'];
  expect(check(folderWith(...site))).not.toThrow();
  expect(check(folderWith(...site, 'leads.csv'))).toThrow('leads.csv');
});

test('a new site replaces the old one whole, and a file added to it then stops the next', async () => {
  const outDir = join(scratch, 'site');
  await replaceSite(folderWith('index.html', 'old/page.html'), outDir);
  const draft = folderWith('index.html', 'assets/new.js');
  await replaceSite(draft, outDir);
  expect(fs.readdirSync(outDir).sort()).toEqual(['assets', 'built.txt', 'index.html']);
  expect(fs.readFileSync(join(outDir, 'index.html'), 'utf8')).toBe(draft);
  expect(check(outDir)).not.toThrow();

  fs.writeFileSync(join(outDir, 'assets/mine.js'), '');
  expect(check(outDir)).toThrow('assets/mine.js');
});
