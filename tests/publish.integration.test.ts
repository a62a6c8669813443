import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import fc from 'fast-check';
import sharp from 'sharp';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { hashOf } from '#publisher/cache.ts';
import * as compression from '#publisher/compress.ts';
import { checkOutDir, hashOfPath } from '#publisher/out-dir.ts';
import { ready } from '#publisher/output.ts';
import { allFiles } from '#publisher/places.ts';
import { publish } from '#publisher/publish.ts';
import { readBuildSettings } from '#publisher/settings.ts';
import { writeSite } from '#publisher/write.ts';
import { ensureCompiled } from '#tools/scripts/compile.js';
import { contentFolder, event, firm, folderOf, palette, peopleFile } from './support/content.ts';
import { person, postFile, writeFiles, yamlOf } from './support/content.ts';
import { spyOn, spyOnFs } from './support/spies.ts';

// The best compression would take most of these tests' time.
beforeEach(() => {
  spyOn(compression, 'compress').mockImplementation(async (data) => [data, data]);
});

const contentsOf = (folder: string) =>
  Object.fromEntries(
    allFiles(folder).map((path) => [path, hashOf(fs.readFileSync(join(folder, path)))]),
  );

function newSettings(contentDir = folderOf({}), environment = {}) {
  const [publicDir, dataDir] = [folderOf({}), folderOf({})];
  const outDir = join(folderOf({}), 'site');
  return { ...readBuildSettings(environment), contentDir, publicDir, dataDir, outDir };
}

const write = (settings, files: Record<string, string>) =>
  writeSite(settings, {
    outputs: new Map(Object.entries(files).map(([path, text]) => [path, ready(text)])),
    finish: () => new Map(),
  });

describe('the site’s folder', () => {
  const checking = (settings, outDir: string) => () => checkOutDir({ ...settings, outDir });

  test('may not hold the project, the content or the leads, through a link either', () => {
    const settings = newSettings();
    const link = join(folderOf({}), 'link');
    fs.symlinkSync(settings.contentDir, link, 'junction');
    for (const folder of ['.', '..'])
      expect(checking(settings, resolve(folder))).toThrow('holds the project');
    for (const folder of [settings.contentDir, link, join(link, 'site'), settings.dataDir])
      expect(checking(settings, folder)).toThrow('must be apart from');
  });

  test('is taken if new, empty or built by 1.1, and refused by the names of other files', () => {
    const settings = newSettings();
    const built = { 'a.html': '', 'a.html.br': '' };
    const record = { 'built.txt': Object.keys(built).map(hashOfPath).join('\n') };
    for (const files of [{ '.DS_Store': '' }, { ...built, ...record }])
      expect(checking(settings, folderOf(files))).not.toThrow();
    expect(checking(settings, settings.outDir)).not.toThrow();
    expect(checking(settings, folderOf(built))).toThrow('such as a.html, a.html.br');
    expect(checking(settings, join(folderOf({ notes: '' }), 'notes'))).toThrow('is a file');
  });

  test('is replaced whole, and a file added to it then stops the next site', async () => {
    const settings = newSettings();
    await write(settings, { 'kept.png': '1', 'changed.png': '1', 'old/page.png': '1' });
    expect(await write(settings, { 'kept.png': '1', 'changed.png': '2' })).toEqual(['changed.png']);
    expect(fs.readdirSync(settings.outDir)).toEqual(['built.txt', 'changed.png', 'kept.png']);
    expect(fs.readdirSync(dirname(settings.outDir))).toEqual(['site']);

    writeFiles(settings.outDir, { 'assets/mine.js': 'mine' });
    await expect(write(settings, { 'kept.png': '2' })).rejects.toThrow('assets/mine.js');
    expect(fs.readFileSync(join(settings.outDir, 'kept.png'), 'utf8')).toBe('1');
  });

  test('has compressed copies of all but old posts and long lists, each time', async () => {
    const settings = newSettings();
    const outputs = new Map([
      ['new.html', ready('New')],
      ['old.html', { ...ready('Old'), isArchived: true }],
      ['list.html', ready('Post'.repeat(30_000))],
    ]);
    const files = ['built.txt', 'list.html', 'new.html', 'new.html.br', 'new.html.gz', 'old.html'];
    for (const made of [3, 0]) {
      expect(await writeSite(settings, { outputs, finish: () => new Map() })).toHaveLength(made);
      expect(allFiles(settings.outDir)).toEqual(files);
      expect(fs.readdirSync(dirname(settings.outDir))).toEqual(['site']);
    }
  });

  test('gets back a file that was changed or removed by hand', async () => {
    const [settings, files] = [newSettings(), { 'a.html': 'one', 'b.html': 'two' }];
    await write(settings, files);
    const before = contentsOf(settings.outDir);
    fs.writeFileSync(join(settings.outDir, 'a.html'), 'other');
    fs.rmSync(join(settings.outDir, 'b.html.br'));
    await write(settings, files);
    expect(contentsOf(settings.outDir)).toEqual(before);
  });

  test('stays a link, and is filled file by file if it cannot be moved, as a mount cannot', async () => {
    const [settings, target] = [newSettings(), join(folderOf({}), 'target')];
    fs.mkdirSync(target);
    fs.symlinkSync(target, settings.outDir, 'junction');
    await write(settings, { 'a.png': '1', 'old.png': '1' });
    const { ino } = fs.statSync(target);
    spyOnFs('renameSync').mockImplementationOnce(() => {
      throw new Error('EBUSY');
    });
    await write(settings, { 'a.png': '2' });
    expect(fs.statSync(settings.outDir).ino).toBe(ino);
    expect(allFiles(target)).toEqual(['a.png', 'built.txt']);
    expect(fs.readFileSync(join(target, 'a.png'), 'utf8')).toBe('2');
  });
});

describe('publishing', () => {
  beforeAll(() => expect(ensureCompiled()).toBe(true));

  const picture = (background: string) =>
    sharp({ create: { width: 60, height: 40, channels: 3, background } })
      .png()
      .toBuffer();
  const firmFile = (changes = {}) => yamlOf({ ...firm, languages: ['en', 'fr'], ...changes });

  test(
    'step by step gives the same files as from nothing',
    async () => {
      const [red, blue] = [await picture('red'), await picture('blue')];
      const posts = (slug: string) => [
        null,
        postFile({ title: slug }, 'See [us](/team).\n\n![A chart](chart.png)'),
        postFile({ title: `${slug} again`, aliases: `/old-${slug}`, tags: 'Audit' }),
        postFile({ title: slug, unlisted: 'true', authors: 'two' }),
      ];
      // Each file's versions, of which null removes it. A site starts with the first of each.
      const versions = {
        'firm.yaml': [
          firmFile(),
          firmFile({ name: 'Other Name' }),
          firmFile({ copyrightYear: 2031 }),
        ],
        'palette.yaml': [yamlOf(palette), yamlOf({ ...palette, accent: '#00aa88' })],
        'people.yaml': ['One', 'Uno'].map((name) =>
          peopleFile(person('one', { name }), person('two')),
        ),
        'events/open.yaml': [yamlOf(event), null, yamlOf({ ...event, ended: true })],
        'redirects.yaml': ['/team: /about', '/team: /services'],
        'messages.yaml': [null, 'posts:\n  title: Notes'],
        'posts/chart.png': [red, blue],
        'posts/a.md': posts('a').toReversed(),
        'posts/b.md': posts('b'),
        'posts/c.md': [postFile({ title: 'C' })],
        'fr/posts/c.md': [null, '---\ntitle: Cé\n---\nTexte.'],
        'pages/extra.md': [null, '# Extra\n\nText.'],
      };
      const edits = Object.entries(versions).flatMap(([path, all]) =>
        all.map((_, version) => [path, version] as const),
      );
      const settings = newSettings(contentFolder());
      function apply([path, version]) {
        const data = versions[path][version];
        if (data === null) fs.rmSync(join(settings.contentDir, path), { force: true });
        else writeFiles(settings.contentDir, { [path]: data });
      }
      for (const path of Object.keys(versions)) apply([path, 0]);
      await publish(settings);

      const steps = fc.array(fc.constantFrom(...edits), { minLength: 3, maxLength: 4 });
      const property = fc.asyncProperty(steps, async (run) => {
        for (const edit of run) {
          apply(edit);
          await publish(settings);
        }
        const fresh = { ...settings, outDir: join(folderOf({}), 'site') };
        await publish(fresh);
        expect(contentsOf(settings.outDir)).toEqual(contentsOf(fresh.outDir));
      });
      const numRuns = Number(process.env.PUBLISH_RUNS ?? 4);
      await fc.assert(property, { seed: 21, numRuns, endOnFailure: true });
    },
    60_000 * Number(process.env.PUBLISH_RUNS ?? 1),
  );

  test('makes only what an edit touches, and nothing when the content has a mistake', async () => {
    const settings = newSettings(contentFolder({ 'posts/a.md': postFile({}, 'One word.') }));
    await publish(settings);
    writeFiles(settings.contentDir, { 'posts/a.md': postFile({}, 'One, word.') });
    const { made } = await publish(settings);
    expect(made.sort()).toEqual([
      expect.stringMatching(/^assets\/search\/posts\.en-\w+\.json$/),
      'data/insights/blog/a.json',
      'data/posts.search.json',
      'insights/blog/a.html',
      'site.json',
      'sw.js',
    ]);

    const before = contentsOf(settings.outDir);
    writeFiles(settings.contentDir, { 'posts/a.md': postFile({}, '[Us](/servces)') });
    await expect(publish(settings)).rejects.toThrow(/posts.a\.md:\d+: .*\/servces/);
    expect(contentsOf(settings.outDir)).toEqual(before);
  });

  test('gives very different sites the same scripts and styles', async () => {
    const other = {
      'firm.yaml': yamlOf({ ...firm, name: 'Other Name', languages: ['de'] }),
      'palette.yaml': yamlOf({ ...palette, accent: '#00aa88' }),
    };
    const sites = [
      newSettings(contentFolder()),
      newSettings(contentFolder(other), {
        SITE_URL: 'https://other.example/sub',
        LEAD_WEBHOOK_URL: 'https://hooks.example/leads',
        PLAUSIBLE_DOMAIN: 'other.example',
        RETIRE_SERVICE_WORKER: 'true',
      }),
    ];
    const code = [];
    for (const settings of sites) {
      await publish(settings);
      const read = (path: string) => fs.readFileSync(join(settings.outDir, path), 'utf8');
      const paths = allFiles(settings.outDir).filter((path) =>
        /^(assets.*\.(js|css)|sw\.js)$/.test(path),
      );
      code.push(paths.map((path) => [path, hashOf(read(path).replace(/^const SITE=.*/, ''))]));
    }
    expect(code[0].length).toBeGreaterThan(20);
    expect(code[1]).toEqual(code[0]);
  });

  test('leaves the last site whole when it is killed, and the next one clears up', async () => {
    const settings = newSettings(contentFolder());
    await publish(settings);
    const before = contentsOf(settings.outDir);
    writeFiles(settings.contentDir, { 'firm.yaml': yamlOf({ ...firm, name: 'Other Name' }) });
    const env = { CONTENT_DIR: settings.contentDir, OUT_DIR: settings.outDir };
    const build = spawn(process.execPath, [resolve('lib/cli.js'), 'build'], {
      env,
      cwd: folderOf({}),
    });
    const beside = () => fs.readdirSync(dirname(settings.outDir));
    const drafted = () => allFiles(dirname(settings.outDir)).filter((path) => path.startsWith('.'));
    await expect.poll(() => drafted().length, { interval: 10, timeout: 30_000 }).toBeGreaterThan(9);
    build.kill('SIGKILL');
    await once(build, 'exit');
    expect(contentsOf(settings.outDir)).toEqual(before);
    expect(beside()).toHaveLength(2);

    await publish(settings);
    expect(beside()).toEqual(['site']);
  });
});
