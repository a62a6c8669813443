import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { iconNames } from '#domain/icon-names.ts';
import { iconSprite } from '#tools/vite/manifest.ts';
import { event, firm, yamlOf, palette } from './support/content.ts';
import { peopleFile, person, postFile, type Written } from './support/content.ts';
import { renderedSite, structuredDataIn } from './support/site.ts';

const siteUrl = 'https://fixture-firm.ch/site';

const posts = {
  'posts/listed.md': postFile({ title: 'Q&A <1>', subtitle: 'On <b>' }, 'word '.repeat(600)),
  'posts/hidden.md': postFile({ unlisted: 'true', readingTime: '7' }),
};

const build = (written: Written) => renderedSite(written, { SITE_URL: siteUrl });

const canvas = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: '#ff0000' } });

async function colourAt(picture: Buffer, left: number, top: number) {
  const pixel = sharp(picture).extract({ left, top, width: 1, height: 1 }).removeAlpha();
  return `#${(await pixel.raw().toBuffer()).toString('hex')}`;
}

describe('page data', () => {
  test('calls several authors co-founders only if they are, and credits the firm for none', async () => {
    const bylines = ['[one, two]', '[one, A Guest]', undefined, '[one, cto]'];
    const sample = person('cto', { name: 'Co-founder and CTO', fallback: 'CTO', sample: true });
    const site = await build({
      'people.yaml': peopleFile(person('one'), person('two'), sample),
      ...Object.fromEntries(
        bylines.map((authors, index) => [`posts/${index}.md`, postFile({ authors })]),
      ),
    });
    expect(site.posts.map(({ byline, role }) => [byline, role])).toEqual([
      ['Person one & Person two', 'Co-founders'],
      ['Person one & A Guest', undefined],
      [firm.name, undefined],
      ['Person one & CTO', 'Co-founders'],
    ]);
  });

  test('has a file for every post, and an index of the listed ones', async () => {
    const { text } = await build(posts);
    const props = (path) => JSON.parse(text(`data/insights/blog${path}.json`)).page.props;
    const card = { slug: 'listed', authors: [{ name: 'Person one', initials: 'PO' }] };
    expect(props('').posts).toMatchObject([card]);
    expect(text('data/insights/blog.json')).not.toContain('word');
    expect(props('/listed').post).toMatchObject({
      readingTime: '3 MIN',
      related: [],
    });
    expect(props('/hidden').post).toMatchObject({
      readingTime: '7 MIN',
      related: [card],
    });
  });

  test('gives a drawn cover the accent, and a new address with it', async () => {
    const first = await build(posts);
    const second = await build({
      ...posts,
      'palette.yaml': yamlOf({ ...palette, accent: '#00aa88' }),
    });
    const [before, after] = [first, second].map(({ index }) => index[0]?.coverImage.src);
    expect(before).toMatch(/^\/site\/assets\/cover-placeholder-\w{8}\.svg$/);
    expect(after).not.toBe(before);
    expect(await colourAt(second.bytes(after), 5, 5)).toBe('#00aa88');
  });

  test('gives a photographed cover several sizes, none enlarged', async () => {
    const { index } = await build({
      'posts/a.md': postFile({ cover: 'My Cover.PNG' }),
      'covers/My Cover.PNG': await canvas(1000, 800).png().toBuffer(),
    });
    expect(index[0]?.coverImage.srcset?.replace(/-\w{8}\.webp/g, '')).toBe(
      [400, 800, 1000].map((width) => `/site/assets/cover-my-cover-${width} ${width}w`).join(', '),
    );
  });

  test('turns a photo upright, squares it and drops its metadata', async () => {
    const cyanLeft = { input: await canvas(200, 400).negate().png().toBuffer(), left: 0, top: 0 };
    const photo = canvas(400, 400).composite([cyanLeft]).withMetadata({ orientation: 6 });
    const { files, portray, bytes } = await build({
      'people.yaml': peopleFile(person('one', { image: 'me.jpg' })),
      'photos/me.jpg': await photo.jpeg().toBuffer(),
      'photos/unused.jpg': '',
    });
    expect([...files.keys()].join()).not.toContain('unused');
    const published = bytes(portray(person('one', { image: 'me.jpg' })).picture?.src);
    const { format, width, height, exif } = await sharp(published).metadata();
    expect([format, width, height, exif]).toEqual(['webp', 192, 192, undefined]);
    // The left half, a quarter turn later, is the top half.
    expect(await colourAt(published, 180, 10)).toMatch(/^#0/);
    expect(await colourAt(published, 10, 180)).toMatch(/^#f/);
  });

  test('names a picture that cannot be read', async () => {
    const people = { 'people.yaml': peopleFile(person('one', { image: 'me.jpg' })) };
    await expect(build({ ...people, 'photos/me.jpg': 'text' })).rejects.toThrow(
      'people.yaml:7: the picture "me.jpg" is damaged',
    );
    await expect(build({ ...posts, 'covers/placeholder.svg': '<svg' })).rejects.toThrow(
      'covers/placeholder.svg: the picture "placeholder.svg" is damaged',
    );
  });

  test('has every icon in the sprite, unstyled', () => {
    const symbols = iconSprite().matchAll(/<symbol id="(.*?)" viewBox="0 0 24 24"><\w/g);
    expect([...symbols].map(([, id]) => id)).toEqual(iconNames);
    expect(iconSprite()).not.toMatch(/fill|stroke/);
  });
});

describe('sharing files', () => {
  test('list only listed pages, under the sub-path', async () => {
    const { text } = await build(posts);
    const address = `${siteUrl}/insights/blog/listed`;
    const listed = text('sitemap.xml').match(/(?<=<loc>)[^<]+/g);
    expect(listed).toContain(`${siteUrl}/about`);
    expect(listed.filter((each) => each.includes('/blog/'))).toEqual([address]);
    expect(text('feed.xml').match(/(?<=<guid[^>]*>)[^<]+/g)).toEqual([address]);
    expect(text('feed.xml')).toContain('<title>Level &amp; Square Insights</title>');
    expect(text('feed.xml')).toContain('On &amp;lt;b&amp;gt;');
    expect(text('robots.txt')).toContain(`Sitemap: ${siteUrl}/sitemap.xml`);
  });

  test('keep the feed well formed whatever a title holds, and tell of an update', async () => {
    const { text } = await build({
      'posts/a.md': postFile(
        { title: undefined, updated: '03.02.2025' },
        '# a]]>b]]>c\u0008\uFFFF',
      ),
    });
    expect(text('feed.xml')).toContain('<title>a]]&gt;b]]&gt;c  </title>');
    expect(text('feed.xml')).toContain('<atom:updated>2025-02-03T');
    expect(text('sitemap.xml')).toContain('<lastmod>2025-02-03</lastmod>');
  });

  test('take their dates from the content, never from the clock', async () => {
    const { text } = await build(posts);
    expect(text('feed.xml')).toContain('<lastBuildDate>Sat, 01 Feb 2025 12:00:00 GMT');
  });

  test.each([
    ['30.10.2025', 'Europe/Zurich', '20251030T160000Z', '20251030T183000Z'],
    ['25.10.2025', 'Europe/Zurich', '20251025T150000Z', '20251025T173000Z'],
    ['31.12.2025', 'America/Los_Angeles', '20260101T010000Z', '20260101T033000Z'],
  ])('put an evening on %s in %s at the right time', async (date, timeZone, start, end) => {
    const { text } = await build({ 'events/open.yaml': yamlOf({ ...event, date, timeZone }) });
    expect(text('event.ics')).toContain(`DTSTART:${start}\r\nDTEND:${end}\r\n`);
  });

  test('escape the calendar’s text and fold it at 75 bytes', async () => {
    const venue = `Hall; 1, ${'ü'.repeat(90)}`;
    const { text } = await build({ 'events/open.yaml': yamlOf({ ...event, venue }) });
    const lengths = text('event.ics')
      .split('\r\n')
      .map((line) => Buffer.byteLength(line));
    expect(Math.max(...lengths)).toBeLessThanOrEqual(75);
    expect(text('event.ics').replaceAll('\r\n ', '')).toContain(
      `Hall\\; 1\\, ${'ü'.repeat(90)}\r\n`,
    );
  });

  test('make the site installable under its sub-path', async () => {
    const { text, bytes } = await build({});
    const manifest = JSON.parse(text('manifest.webmanifest'));
    expect(manifest).toMatchObject({ name: firm.name, scope: '/site/', start_url: '/site/' });
    const drawn = [];
    for (const { src, sizes, purpose } of manifest.icons) {
      const { width, height } = await sharp(bytes(src)).metadata();
      expect(`${width}x${height}`).toBe(sizes);
      drawn.push(`${width} ${purpose}`);
    }
    expect(drawn).toEqual(['192 any', '512 any', '512 maskable']);
    expect(await colourAt(bytes('icons/180.png'), 90, 110)).toBe(palette.accent);
  });
});

describe('structured data', () => {
  test('describes the firm, and the event in its own time zone', async () => {
    const { text } = await build({});
    expect(structuredDataIn(text('about.html'))).toMatchObject({
      name: firm.name,
      url: `${siteUrl}/`,
    });
    expect(structuredDataIn(text('event.html'))).toMatchObject({
      startDate: '2025-10-30T17:00:00+01:00',
      endDate: '2025-10-30T19:30:00+01:00',
      performer: [{ '@type': 'Person', name: 'Speaker' }],
    });
  });

  test('never presents a sample as a person', async () => {
    const speakers = [{ name: 'Stand-in', role: 'Guest', sample: true }];
    const { text } = await build({
      'people.yaml': peopleFile(person('one', { sample: true }), person('two')),
      'events/open.yaml': yamlOf({ ...event, speakers }),
      'posts/a.md': postFile(),
      'posts/b.md': postFile({ authors: '[one, two]' }),
    });
    expect(structuredDataIn(text('event.html'))).not.toHaveProperty('performer');
    expect(
      ['a', 'b'].map((slug) => structuredDataIn(text(`insights/blog/${slug}.html`)).author),
    ).toMatchObject([
      { '@type': 'Organization', name: firm.name },
      [{ '@type': 'Person', name: 'Person two' }],
    ]);
  });
});
