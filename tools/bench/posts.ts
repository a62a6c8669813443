// Races Hugo at publishing 500 posts in three languages, and weighs the memory at 1,000.
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { cpus } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { programDir } from '#publisher/program.ts';
import { readBuildSettings } from '#publisher/settings.ts';
import { findOnPath } from '#tools/scripts/browser.js';
import { defaultEnvironment, buildSite } from './builds.ts';
import { writeHugoSite } from './hugo.ts';
import { extraPosts } from './many-posts.ts';
import { median, summary } from './statistics.ts';

const runs = Number(process.env.RUNS ?? 5);
const hugo = findOnPath('hugo');
if (!hugo) throw new Error('Install Hugo first, as with `micromamba install -c conda-forge hugo`.');

// Kept between runs, since a first publishing draws 1,500 cards.
const scratch = resolve('.cache/bench-posts');
const [outDir, contentDir] = [join(scratch, 'site'), join(scratch, 'content')];

function writePosts(total: number): void {
  fs.rmSync(contentDir, { recursive: true, force: true });
  fs.cpSync('src/content', contentDir, { recursive: true, preserveTimestamps: true });
  for (const [path, post] of Object.entries(extraPosts(total, ['fr', 'de']))) {
    fs.mkdirSync(dirname(join(contentDir, path)), { recursive: true });
    // New titles, so that no cache holds the later posts' texts or cards.
    fs.writeFileSync(
      join(contentDir, path),
      post.replace(/^title: .* [5-9]\d\d$/m, `$& of ${Date.now()}`),
    );
  }
}

let edits = Date.now();

function replaceIn(path: string, pattern: RegExp, replacement: string): void {
  const file = join(contentDir, path);
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(pattern, replacement));
}

const editedPost = 'posts/archived-7.md';
const editOnePost = (): void => replaceIn(editedPost, /$/, `\nEdit ${edits++}.\n`);
const editFooter = (): void =>
  replaceIn('firm.yaml', /^copyrightYear:.*/m, `copyrightYear: ${2100 + (edits++ % 7000)}`);
const renameFirm = (): void => replaceIn('firm.yaml', /^name:.*/m, `name: Firm ${edits++}`);

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const build = (): void => buildSite(outDir, contentDir);
const runHugo = (): unknown => execFileSync(hugo, ['--quiet'], { cwd: join(scratch, 'hugo') });

writePosts(500);
const first = await timed(build);
const css = /<style.*?>(.*?)<\/style>/.exec(fs.readFileSync(join(outDir, 'about.html'), 'utf8'));
writeHugoSite(join(scratch, 'hugo'), contentDir, css?.[1] ?? '');
runHugo();

const races: [name: string, work: () => unknown, edit?: () => void][] = [
  ['Hugo', runHugo],
  ['npm run build, one post edited', build, editOnePost],
  ['npm run build, every page edited', build, editFooter],
  ['npm run build, every page and card edited', build, renameFirm],
];
const times: Record<string, number[]> = {};
// In turns, so that a slow minute of the machine falls on all alike.
for (let run = 0; run < runs; run++) {
  for (const [name, work, edit] of races) {
    edit?.();
    (times[name] ??= []).push(await timed(work));
  }
}

// In a process of its own, without this one's TypeScript loader. Its first two rounds load code.
const rounds = `
  import fs from 'node:fs';
  const { publish } = await import(${JSON.stringify(pathToFileURL(join(programDir, 'publisher.js')))});
  const settings = ${JSON.stringify(readBuildSettings({ OUT_DIR: outDir, CONTENT_DIR: contentDir }))};
  for (let round = -2; round < ${runs}; round++) {
    fs.appendFileSync(${JSON.stringify(join(contentDir, editedPost))}, Date.now() + '\\n');
    const start = performance.now();
    await publish(settings);
    if (round >= 0) console.log(performance.now() - start);
  }`;
const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', rounds]);
times['Running process, one post edited'] = String(printed).trim().split('\n').map(Number);

console.log(`Node.js ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
console.log(`The first publishing took ${Math.round(first)} ms.`);
console.table(
  Object.entries(times).map(([name, all]) => ({
    name,
    ms: summary(all),
    'Times Hugo': Number((median(all) / median(times.Hugo ?? [])).toFixed(2)),
  })),
);

function peakMegabytes(): number {
  const probe = `data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))`;
  const output = execFileSync(process.execPath, ['--import', probe, 'lib/cli.js', 'build'], {
    env: defaultEnvironment(outDir, contentDir),
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return Math.round(Number(/(\d+)\s*$/.exec(String(output))?.[1]) / 1024);
}

writePosts(1000);
console.log(`Peak memory at 1,000 posts, half of them new: ${peakMegabytes()} MB`);
editFooter();
console.log(`Peak memory at 1,000 posts, every page edited: ${peakMegabytes()} MB`);
