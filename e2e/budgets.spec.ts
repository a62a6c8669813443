import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { limits } from '#tools/budgets/limits.ts';
import { measure, sentSize, total } from '#tools/budgets/measure.ts';
import { breaches } from '#tools/budgets/report.ts';
import { listFiles } from '#tools/budgets/built-site.ts';
import { build } from './support/builds.ts';
import { expect, installed, test } from './support/test.ts';
import { variants } from './support/variants.ts';

test.describe.configure({ timeout: 300_000 });

test('a route that is made too heavy fails, and what takes the bytes is named', async () => {
  const OUT_DIR = test.info().outputPath('site');
  cpSync(await build(), OUT_DIR, { recursive: true });
  const script = listFiles(OUT_DIR).find((file) => file.startsWith('assets/ContactPage-'));
  appendFileSync(join(OUT_DIR, `${script}.br`), Buffer.alloc(9000));
  const env = { ...process.env, OUT_DIR };

  const run = promisify(execFile)('npm', ['run', 'budgets'], { env });

  await expect(run).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /contact\.html: Scripts to hydrate is [\d,]+, over its limit[^]*assets\/ContactPage-/,
    ),
  });
});

test('ten times the copy on Home breaks no budget', async () => {
  const root = await build(variants.rebranded);
  const stock = readFileSync(join(await build(), 'data/index.json')).length;
  expect(readFileSync(join(root, 'data/index.json')).length).toBeGreaterThan(stock * 8);
  expect(breaches(measure(root), limits)).toEqual([]);
});

test('a document holds an article’s words once', async () => {
  const root = await build();
  const path = 'insights/blog/corporate-ai-safety';
  const { page } = JSON.parse(readFileSync(join(root, `data/${path}.json`), 'utf8'));
  const [, words] = /<p>([\w ,]{40})/.exec(page.props.post.text.chapters.join());
  expect(readFileSync(join(root, `${path}.html`), 'utf8').split(words)).toHaveLength(2);
});

test('every file that a script imports is there', async () => {
  const assets = join(await build(), 'assets');
  const files = listFiles(assets);
  const imported = files
    .filter((file) => /^[^/]+\.js$/.test(file))
    .flatMap(
      (file) => readFileSync(join(assets, file), 'utf8').match(/(?<=["`]\.\/)[\w.-]+\.js/g) ?? [],
    );
  expect(files).toEqual(expect.arrayContaining(imported));
});

test('no library that the site does without is shipped, and no script makes CSS', async () => {
  const root = await build();
  const files = listFiles(root);
  const traces = {
    'react-dom': 'Minified React error',
    html2canvas: 'html2canvas-container',
    dompurify: 'ALLOWED_TAGS',
    canvg: 'feColorMatrix',
    'a Markdown parser': 'atxHeading',
  };
  const code = files
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(join(root, file), 'utf8'));

  expect(code.join()).toContain('jsPDF');
  const found = Object.entries(traces).filter(([, trace]) =>
    code.some((text) => text.match(trace)),
  );
  expect(found.map(([name]) => name)).toEqual([]);
  // The worker has no document to style.
  for (const file of files.filter((name) => /^assets\/[^/]+\.js$/.test(name))) {
    const script = readFileSync(join(root, file), 'utf8');
    expect(script, file).not.toMatch(/insertRule|adoptedStyleSheets|createElement\(["`]style/);
  }
  expect(files.filter((file) => file.endsWith('.css'))).toEqual([
    expect.stringMatching(/^assets\/later-/),
    'desk.css',
  ]);
});

test.describe('with 100 posts', () => {
  test.use({ variant: variants.grown });

  test('Home stays within 100 bytes, articles within 5%, and every budget holds', async ({
    host,
  }) => {
    const fewRoot = await build();
    const [few, many] = [measure(fewRoot), measure(host.root)];
    const sent = (root, { pages }, file) =>
      sentSize(join(root, file)) + total(pages[file].hydrationScripts);
    const growth = (file) => sent(host.root, many, file) - sent(fewRoot, few, file);

    expect(Math.abs(growth('index.html'))).toBeLessThanOrEqual(100);
    const articles = Object.keys(few.pages).filter((file) => file.startsWith('insights/blog/'));
    expect(articles.length).toBeGreaterThan(0);
    for (const file of articles)
      expect(growth(file) / sent(fewRoot, few, file)).toBeLessThanOrEqual(0.05);
    expect(breaches(many, limits)).toEqual([]);
  });

  test('the list and the newest posts work offline, and an old post does once read', async ({
    page,
    visit,
    host,
  }) => {
    const heading = page.getByRole('heading', { level: 1 });
    await visit('/');
    await installed(page);
    await visit('/insights/blog');
    await page.getByRole('link', { name: 'Archived post 1', exact: true }).click();
    await expect(heading).toHaveText('Archived post 1');
    await host.stop();

    await visit('/insights/blog/archived-1');
    await expect(heading).toHaveText('Archived post 1');
    await visit('/insights/blog/archived-2');
    await expect(heading).toHaveText('This page is not available offline');
    await visit('/insights/blog');
    const newest = page.getByRole('article').first().getByRole('link');
    const title = await newest.innerText();
    await newest.click();
    await expect(heading).toHaveText(title);
  });
});
