import { expect, test } from 'vitest';
import { checkLinks } from '#publisher/site/check-links.ts';
import { readBuildSettings } from '#publisher/settings.ts';
import { complaintsOf, folderOf } from './support/content.ts';

const siteUrl = 'https://fixture-firm.ch/site';

function check(html: string, page = 'insights/blog/post.html', SITE_URL = siteUrl) {
  const outDir = folderOf({
    'index.html': '<main id="hero"></main>',
    'about.html': '<h2 id="über-uns">Us</h2>',
    'insights/blog.html': '',
    'assets/a.webp': '',
    'assets/icons.svg': '<svg><symbol id="check"></symbol></svg>',
    [page]: `<p id="here">${html}</p>`,
  });
  return complaintsOf(checkLinks(outDir, readBuildSettings({ SITE_URL })));
}

test('sound links, and links to other sites, pass', async () => {
  const addresses = [
    '/site',
    '/site/#hero',
    '/site/about/',
    '/site/about#%C3%BCber-uns',
    '/site/insights/blog?category=Breach+Brief&amp;a=%',
    '../../about',
    '#here',
    `${siteUrl}/about`,
    'https://fixture-firm.ch/another-site',
    'https://example.com/lost#anchor',
    'mailto:desk@example.com',
  ];
  const html = `${addresses.map((address) => `<a href="${address}">a</a>`).join('')}
    <form action="/site/api/leads"></form>
    <svg><use href="/site/assets/icons.svg#check"/></svg>
    <script>'<a href="/site/lost">'</script>`;
  expect(await check(html)).toEqual([]);
});

test.each([
  ['<a href="/site/lost">', '"/site/lost" leads to no page or file.'],
  ['<a href="/site/About">', '"/site/About" leads to no page or file.'],
  ['<a href="/site/%E0%A4">', '"/site/%E0%A4" leads to no page or file.'],
  ['<a href="/about">', '"/about" is outside the site, which is under /site/.'],
  ['<a href="/site/#lost">', '"/site/#lost" names an anchor that index.html does not have.'],
  ['<a href="#hero">', '"#hero" names an anchor that insights/blog/post.html does not have.'],
  ['<a href="https://">', '"https://" is not an address.'],
  ['<noscript><img src="/site/b.png"></noscript>', '"/site/b.png" leads to no page or file.'],
  ['<img srcset="/site/assets/a.webp 1w, /site/b 2w">', '"/site/b" leads to no page or file.'],
  [
    '<svg><use href="/site/assets/icons.svg#x"/></svg>',
    '"/site/assets/icons.svg#x" names an anchor that assets/icons.svg does not have.',
  ],
  [
    `<meta property="og:image" content="${siteUrl}/a.png">`,
    `"${siteUrl}/a.png" leads to no page or file.`,
  ],
])('%s is reported with its page', async (html, expected) => {
  expect(await check(html)).toEqual([`insights/blog/post.html: ${expected}`]);
});

test.each(['404.html', 'shell.html'])(
  '%s is checked too, at the root of a domain',
  async (page) => {
    const html = '<a href="/#hero">a</a><a href="/a">b</a><a href="/b">c</a>';
    expect(await check(html, page, 'https://fixture-firm.ch')).toEqual([
      `${page}: "/a" leads to no page or file.`,
      `${page}: "/b" leads to no page or file.`,
    ]);
  },
);
