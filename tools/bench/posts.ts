// How the build's time and the pages' bytes grow with the number of posts.
import { cp, mkdir, mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { measure, total } from '#tools/budgets/measure.ts';
import { buildCache } from '#tools/build/cache.ts';
import { buildSite } from './builds.ts';
import { extraPosts } from './many-posts.ts';

await mkdir('.cache', { recursive: true });
const scratch = resolve(await mkdtemp('.cache/bench-'));
const [outDir, contentDir] = [join(scratch, 'site'), join(scratch, 'content')];
await cp('src/content', contentDir, { recursive: true });

const rows: Record<string, object> = {};
let article: string | undefined;
for (const count of [0, 100, 200]) {
  for (const [path, post] of Object.entries(extraPosts(count)))
    await writeFile(join(contentDir, path), post);
  await rm(buildCache, { recursive: true, force: true });
  const start = performance.now();
  buildSite(outDir, contentDir);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);

  const { pages, site } = await measure(outDir);
  article ??= Object.keys(pages).find((file) => file.startsWith('insights/blog/')) ?? '';
  const sent = async (file: string): Promise<number> =>
    (await stat(join(outDir, `${file}.br`))).size + total(pages[file]?.hydrationScripts ?? {});
  rows[count ? `${count} posts` : 'As it is'] = {
    'Build, s': seconds,
    Home: await sent('index.html'),
    Article: await sent(article),
    List: await sent('insights/blog.html'),
    'Offline install': total(site.offline ?? {}),
  };
}
console.log(`Brotli bytes of each page's document and scripts. The article is ${article}`);
console.table(rows);
await rm(scratch, { recursive: true });
