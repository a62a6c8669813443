import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { limits } from '#tools/budgets/limits.ts';
import { measure, sentSize, total } from '#tools/budgets/measure.ts';
import { breaches } from '#tools/budgets/report.ts';
import { installedFiles, listFiles } from '#tools/budgets/built-site.ts';
import { build } from './support/builds.ts';
import { edits, variants } from './support/variants.ts';

test.describe.configure({ timeout: 300_000 });

/** Measuring a page is slow, so this copy lacks the others. An install is weighed by its .br files. */
function withPages(root: string, pages: RegExp) {
  const copy = test.info().outputPath(basename(root));
  const isSpare = (file: string) =>
    /(?<!^shell)\.html$/.test(file) &&
    !pages.test(file) &&
    (file.startsWith('insights/blog/') || existsSync(join(root, `${file}.br`)));
  cpSync(root, copy, { recursive: true, filter: (file) => !isSpare(relative(root, file)) });
  return copy;
}

test('a route that is made too heavy fails, and what takes the bytes is named', async () => {
  const OUT_DIR = withPages(await build(), /^contact\.html$/);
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
  expect(breaches(measure(withPages(root, /^index\.html$/)), limits)).toEqual([]);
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
  expect(imported).not.toEqual([]);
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

test('a hundred posts cost a visitor little', async () => {
  const [few, many] = [await build(), await build(variants.grown)];
  // Home, the list, and the articles other than the copies.
  const pages = /^(index|insights\/blog(\/(?!archived|note|index).*)?)\.html$/;
  const measured = measure(withPages(many, pages));
  expect(breaches(measured, limits)).toEqual([]);

  await test.step('Home stays within 100 bytes, and articles within 5%', () => {
    const sent = (root: string, file: string) =>
      sentSize(join(root, file)) + total(measured.pages[file].hydrationScripts);
    const scriptsOf = (root: string, file: string) =>
      readFileSync(join(root, file), 'utf8').match(/\/assets\/[\w.-]+\.js\b/g);
    const growth = (file: string) => sent(many, file) - sent(few, file);
    const articles = listFiles(few).filter(
      (file) => file.startsWith('insights/blog/') && pages.test(file),
    );
    expect(articles.length).toBeGreaterThan(0);
    for (const file of ['index.html', ...articles])
      expect(scriptsOf(many, file), file).toEqual(scriptsOf(few, file));
    expect(Math.abs(growth('index.html'))).toBeLessThanOrEqual(100);
    for (const file of articles) expect(growth(file) / sent(few, file)).toBeLessThanOrEqual(0.05);
  });

  await test.step('an install takes the list and the newest posts, and leaves an old one until it is read', () => {
    const data = (slug: string) => `data/insights/blog/${slug}.json`;
    expect(installedFiles(many)).toEqual(
      expect.arrayContaining([
        'insights/blog.html',
        'data/insights/blog.json',
        data(edits.post.slug),
      ]),
    );
    expect(readFileSync(join(many, 'sw.js'), 'utf8')).toContain(
      `{"url":"${data('archived-1')}","tier":"archive"`,
    );
  });
});
