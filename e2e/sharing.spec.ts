// What a crawler or a link preview gets, which is the HTML with no script run.
import sharp from 'sharp';
import { articlePath } from '#domain/paths.ts';
import { builtFile, builtPage } from './support/built.ts';
import { content, fixedPaths, pagePaths } from './support/pages.ts';
import { expect, test } from './support/test.ts';

const siteUrl = 'http://localhost:4173';
const listed = content.posts.filter(({ unlisted }) => !unlisted);

async function readHead(path: string) {
  const html = await builtPage(path);
  const meta = (name: string) =>
    html.querySelector(`meta[name="${name}"], meta[property="${name}"]`)?.getAttribute('content');
  return {
    meta,
    title: html.querySelector('title')?.text,
    canonical: html.querySelector('[rel=canonical]')?.getAttribute('href'),
    data: JSON.parse(html.querySelector('[type="application/ld+json"]')?.rawText ?? 'null'),
  };
}

test('each page has its own title, description, canonical address and card', async ({
  request,
  host,
}) => {
  const [titles, descriptions, cards] = [new Set(), new Set(), new Set()];
  for (const path of pagePaths) {
    const post = content.posts.find(({ slug }) => articlePath(slug) === path);
    const { meta, title, canonical } = await readHead(path);
    expect(title).toContain(post?.title ?? content.firm.name);
    expect(canonical).toBe(siteUrl + (post ? articlePath(post.canonical) : path));
    expect(meta('description')).toBeTruthy();
    expect(['title', 'description', 'url', 'type'].map((name) => meta(`og:${name}`))).toEqual([
      title,
      meta('description'),
      canonical,
      post ? 'article' : 'website',
    ]);

    const picture = await builtFile(String(meta('og:image')).replace(siteUrl, ''));
    expect(await sharp(picture).metadata()).toMatchObject({
      format: 'jpeg',
      width: 1200,
      height: 630,
    });
    titles.add(title);
    if (canonical !== siteUrl + path) continue;
    descriptions.add(meta('description'));
    cards.add(picture.toString('base64'));
  }
  const originals =
    fixedPaths.length + content.posts.filter(({ slug, canonical }) => slug === canonical).length;
  expect([titles.size, descriptions.size, cards.size]).toEqual([
    pagePaths.length,
    originals,
    originals,
  ]);
  const card = String((await readHead('/')).meta('og:image')).replace(siteUrl, host.url);
  expect((await request.get(card)).headers()['content-type']).toBe('image/jpeg');
});

test('structured data describes the firm, the event and each article', async () => {
  const dataAt = async (path: string) => (await readHead(path)).data;
  expect(await dataAt('/')).toMatchObject({
    '@type': 'Organization',
    name: content.firm.name,
    url: `${siteUrl}/`,
  });
  expect(await dataAt('/event')).toMatchObject({
    '@type': 'Event',
    name: content.events[0].name,
    startDate: expect.stringContaining(`T${content.events[0].starts}`),
    location: { name: content.events[0].venue },
  });
  for (const { slug, title } of content.posts)
    expect(await dataAt(articlePath(slug))).toMatchObject({ '@type': 'Article', headline: title });
});

test('the sitemap and the feed name what is listed, and nothing else', async ({
  page,
  request,
  host,
}) => {
  const read = async (path: string) => (await request.get(host.url + path)).text();
  const textsIn = async (path: string, selector: string) =>
    page.evaluate(
      ([xml, query]) =>
        [
          ...new DOMParser()
            .parseFromString(xml, 'text/xml')
            .querySelectorAll(`${query}, parsererror`),
        ].map((node) => node.textContent),
      [await read(path), selector] as const,
    );
  const addresses = (posts: typeof listed) => posts.map(({ slug }) => siteUrl + articlePath(slug));
  expect(new Set(await textsIn('/sitemap.xml', 'loc'))).toEqual(
    new Set([
      ...fixedPaths.map((path) => siteUrl + path),
      ...addresses(listed.filter(({ slug, canonical }) => slug === canonical)),
    ]),
  );
  expect(await textsIn('/feed.xml', 'item > link')).toEqual(addresses(listed));
  expect(await read('/robots.txt')).toContain(`Sitemap: ${siteUrl}/sitemap.xml`);
});

test('a missing page answers 404, and asks not to be indexed', async ({ request, host }) => {
  const answer = await request.get(`${host.url}/nowhere`);
  expect([answer.status(), await answer.text()]).toEqual([
    404,
    String(await builtFile('404.html')),
  ]);
  const { meta, canonical } = await readHead('/404');
  expect([meta('robots'), canonical]).toEqual(['noindex', undefined]);
});

test('the notices name the libraries of the page and the worker, the fonts and the icons', async ({
  request,
  host,
}) => {
  const notices = await (await request.get(`${host.url}/licences.txt`)).text();
  for (const name of ['preact', 'comlink', 'jspdf', 'fflate', 'newsreader', 'noto-sans', 'lucide'])
    expect(notices).toMatch(new RegExp(`^## .*${name}.*\\n\\n.`, 'm'));
  expect(notices).toContain('SIL OPEN FONT LICENSE');
});
