// How long a site of 500 posts takes to build, and what they add to each page.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import sharp from 'sharp';
import { installedFiles } from '#tools/budgets/built-site.ts';
import { buildSite } from './builds.ts';
import { extraPosts } from './many-posts.ts';

await mkdir('.cache', { recursive: true });
const scratch = resolve(await mkdtemp('.cache/bench-'));
const [outDir, contentDir] = [join(scratch, 'site'), join(scratch, 'content')];
await cp('src/content', contentDir, { recursive: true });

function sent(name: string): number {
  const file = join(outDir, name);
  return statSync(existsSync(`${file}.br`) ? `${file}.br` : file).size;
}

/** What finished child processes have used, which only Linux tells: in hundredths of a second. */
function cpuSeconds(): number {
  const fields = existsSync('/proc/self/stat')
    ? readFileSync('/proc/self/stat', 'utf8').split(' ')
    : [];
  return (Number(fields[15]) + Number(fields[16])) / 100;
}

const rows: Record<string, object> = {};

function timeBuild(name: string): void {
  const [start, cpuBefore] = [performance.now(), cpuSeconds()];
  buildSite(outDir, contentDir);
  rows[name] = {
    'Build, s': Math.round((performance.now() - start) / 1000),
    'CPU, s': Math.round(cpuSeconds() - cpuBefore),
    Home: sent('index.html'),
    List: sent('insights/blog.html'),
    'Offline install': ['sw.js', ...installedFiles(outDir)].reduce(
      (sum, file) => sum + sent(file),
      0,
    ),
  };
}

timeBuild('As it is');

for (const [index, [path, post]] of Object.entries(extraPosts(500)).entries()) {
  const background = `#${(index * 9973).toString(16).padStart(6, '0')}`;
  const picture = sharp({ create: { width: 1600, height: 900, channels: 3, background } });
  await picture.png().toFile(join(contentDir, 'posts', `${index}.png`));
  await writeFile(join(contentDir, path), `${post}\n![A picture](${index}.png)\n`);
}
// This makes the pictures, unless an earlier run has left them in the cache.
timeBuild('500 posts');

// The year is in every document and in no picture, so every document is compressed anew.
const firm = join(contentDir, 'firm.yaml');
const year = 2100 + (Date.now() % 7000);
await writeFile(
  firm,
  readFileSync(firm, 'utf8').replace(/^copyrightYear:.*/m, `copyrightYear: ${year}`),
);
timeBuild('500 posts, a new year');

console.log('Sizes are brotli bytes.');
console.table(rows);
await rm(scratch, { recursive: true });
