import { describe, expect, test } from 'vitest';
import {
  checked,
  event,
  firm,
  mistakesIn,
  postFile,
  yamlOf,
  type Written,
} from './support/content.ts';

const siteUrl = 'https://fixture-firm.ch/site';
const inFrench = { 'firm.yaml': yamlOf({ ...firm, languages: ['en', 'fr', 'de'] }) };

/** A post whose tenth line and those after it each hold one link. */
const linking = (addresses: string[]) =>
  postFile({}, `${addresses.map((address) => `[a](${address})`).join('\n')}\n\n## Here`);

const around: Written = {
  ...inFrench,
  'pages/security.md': '# Security\n\n## Über uns',
  'redirects.yaml': '/team: /about',
  'posts/draft.md': postFile({ draft: 'true' }),
};
const publicFiles = { 'Terms 2025.pdf': '', 'demo/index.html': '', CNAME: '' };

test('sound links, and links to other sites, pass', async () => {
  const addresses = [
    ['/', '/#hero', '/about/', '/about.html', '/about#top', '/services#contact', '#here'],
    [
      '/security#%C3%BCber-uns',
      `${siteUrl}/privacy-policy#browsing`,
      '/team#about-us',
      '/fr',
      '/fr/team',
    ],
    ['/insights/blog?category=Breach+Brief&a=%', '/assess-your-website#answers=1.abbcacYY-YYY'],
    ['/report.pdf', '/fr/feed.xml', '/event.ics', '/Terms%202025.pdf', '/demo/'],
    [`${siteUrl}/about`, `${siteUrl}-map`, 'https://example.com/lost#a', 'mailto:a@example.com'],
  ].flat();
  const files = { ...around, 'posts/a.md': linking(addresses) };
  expect((await checked(files, { publicFiles, siteUrl })).lines).toEqual([]);
});

test('a broken link is told once, at its line, however many languages show it', async () => {
  const cases = [
    ['/servces', 'leads to no page or file: you may mean /services.'],
    ['/About', 'leads to no page or file: you may mean /about.'],
    ['/%E0%A4', 'leads to no page or file'],
    ['/insights/blog/draft', 'leads to no page or file'],
    ['/verify', 'leads to no page or file'],
    ['/fr/sitemap.xml', 'leads to no page or file'],
    [`${siteUrl}/lost-page`, 'leads to no page or file'],
    ['/insights/blog?category=blog', 'names no category: you may mean Blog.'],
    ['/#heros', 'names an anchor that its page does not have: you may mean #hero.'],
    ['/team#staff', 'names an anchor that its page does not have'],
    ['/insights/blog/a#elsewhere', 'names an anchor that its page does not have'],
  ];
  const files = { ...around, 'posts/a.md': linking(cases.map(([address]) => address)) };
  const { problems, lines } = await checked(files, { publicFiles, siteUrl });
  expect(lines.sort()).toEqual(
    cases.map(([address, said], index) =>
      expect.stringContaining(`posts/a.md:${index + 10}: the link to "${address}" ${said}`),
    ),
  );
  expect(problems.map(({ language }) => language)).toEqual(cases.map(() => undefined));
});

test('an anchor that only a translation lacks names that language', async () => {
  const { problems } = await checked({
    ...inFrench,
    'posts/a.md': postFile({}, '[b](b.md#two)'),
    'posts/b.md': postFile({}, '## One\n\n## Two'),
    'fr/posts/b.md': '## Un et deux',
  });
  expect(problems).toMatchObject([
    { file: expect.stringMatching(/posts.a\.md$/), line: 10, language: 'fr' },
  ]);
  expect(problems[0].cause).toContain('its page in fr/');
});

test('the anchor of a part that the site does without is broken', async () => {
  const post = { 'posts/a.md': linking(['/#who-we-serve', '/event.ics']) };
  expect(await mistakesIn(post)).toEqual([]);
  expect(await mistakesIn({ ...post, 'audiences.yaml': '', 'events/open.yaml': '' })).toHaveLength(
    2,
  );
});

test('a link to a section of events outlasts the last event', async () => {
  const sections = [{ type: 'events', id: 'events', title: 'Meet us' }];
  const files = {
    'pages/own.yaml': yamlOf({ title: 'Own', sections }),
    'posts/a.md': linking(['/own#events']),
  };
  for (const today of ['2025-10-01', '2025-11-01'])
    expect((await checked(files, { today: new Date(today) })).lines).toEqual([]);
});

test('a link to the registration at /event outlasts the event that has the form', async () => {
  const files = {
    'events/open.yaml': yamlOf({ ...event, date: '01.04.2090', registerUrl: undefined }),
    'events/next.yaml': yamlOf({ ...event, date: '01.10.2090', registerUrl: 'https://a.test/' }),
    'posts/a.md': linking(['/event#register']),
  };
  expect((await checked(files, { today: new Date('2090-05-01') })).lines).toEqual([]);
});

test('menus, redirects and the firm’s links are checked in their own files', async () => {
  const header = ['/verify', '/servces'].map((to) => ({ label: 'A', to }));
  const { problems, lines } = await checked(
    {
      'firm.yaml': yamlOf({ ...firm, languages: ['en', 'fr'], bookingUrl: `${siteUrl}/book` }),
      'menus.yaml': yamlOf({ header }),
      'redirects.yaml': '/a: /about\n/b: /gone-away\n/c: /fr/c',
      'posts/a.md': linking(['/b']),
    },
    { siteUrl },
  );
  expect(lines).toEqual([
    expect.stringMatching(/^firm\.yaml:4: .*\/book" leads to no page/),
    expect.stringMatching(/^menus\.yaml:5: .*"\/servces" leads to no page/),
    expect.stringMatching(/^redirects\.yaml:2: .*"\/gone-away" leads to no page/),
    expect.stringMatching(/^redirects\.yaml:3: .*goes round in a circle/),
  ]);
  expect(problems[1].field).toBe('header[2].to');
});

test('a post with a mistake is not blamed again on its translation, or on the links to it', async () => {
  const { lines } = await checked({
    ...inFrench,
    'fr/posts/b.md': '# B\n\nDu texte.',
    'posts/a.md': linking(['b.md', '/insights/blog/b']),
    'posts/b.md': postFile({ date: 'soon' }),
  });
  expect(lines).toEqual([expect.stringContaining('posts/b.md:5: date')]);
});

test('the privacy policy, to which every form links, cannot be left out', async () => {
  expect(await mistakesIn({ 'pages/privacy-policy.md': '---\ndraft: true\n---\n' })).toEqual([
    expect.stringContaining('pages/privacy-policy.md: every form links to this page'),
  ]);
});

describe('a redirect', () => {
  test.each([
    ['/robots.txt', 'the site itself'],
    ['/cards/home.png', 'the site itself'],
    ['/report.pdf/old', 'the site itself'],
    ['/about.html/old', 'the site itself'],
    ['/Terms 2025.pdf', 'public/Terms 2025.pdf'],
    ['/CNAME/old', 'public/CNAME'],
    ['/demo', 'public/demo/index.html'],
  ])('from %s would hide a file, and is refused', async (from, owner) => {
    const { lines } = await checked({ 'redirects.yaml': `/a: /\n${from}: /` }, { publicFiles });
    expect(lines).toEqual([`redirects.yaml:2: ${from} is also used by ${owner}: change one.`]);
  });
});
