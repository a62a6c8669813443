import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { iconFiles } from '#publisher/files/app-icons.ts';
import { inPalette } from '#publisher/files/pictures/outputs.ts';
import { menusOf } from '#publisher/site/menus.ts';
import { contentFolder, contentWith, event, firm, mistakesIn, palette } from './support/content.ts';
import { postFile, yamlOf, type Written } from './support/content.ts';
import { renderedSite, structuredDataIn } from './support/site.ts';

const firmWith = (changes: object) => ({ 'firm.yaml': yamlOf({ ...firm, ...changes }) });
const legal = {
  legalName: 'Level & Square AG',
  address: 'Rue du Test 1, 1000 Lausanne, Switzerland',
};

describe('a logo', () => {
  const drawn = (fill: string, width = 40) => ({
    ...firmWith({ logo: 'logo.svg' }),
    'logo.svg': `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 40"><ellipse cx="50%" cy="50%" rx="45%" ry="45%" fill="${fill}"/></svg>`,
  });

  test.each([
    ['#202060', 40, { ground: palette.paper, isWordmark: false }],
    ['#ffffff', 200, { ground: palette.ink, isWordmark: true }],
  ])('in %s gets a ground that it shows on', async (fill, width, expected) => {
    expect(await contentWith(drawn(fill, width))).toMatchObject({ logo: expected, warnings: [] });
  });

  test('is in the middle of every icon', async () => {
    const files = iconFiles(await contentWith(drawn('#202060')));
    const icons = files.filter(([path]) => /\.(png|svg)$/.test(path));
    expect(icons).toHaveLength(5);
    for (const [path, { make }] of icons) {
      const pixels = await sharp(Buffer.from(await make()))
        .resize(9, 9)
        .removeAlpha()
        .raw()
        .toBuffer();
      const [red, , blue] = pixels.subarray(40 * 3);
      expect([red < 60, blue > 70], path).toEqual([true, true]);
    }
  });

  test.each([
    [{}, 'firm.yaml:8: the picture "logo.svg" is missing'],
    [{ 'logo.svg': 'text' }, 'firm.yaml:8: the picture "logo.svg" is damaged'],
  ])('that cannot be used is named (%#)', async (files, expected) => {
    const mistakes = await mistakesIn({ ...firmWith({ logo: 'logo.svg' }), ...files });
    expect(mistakes).toEqual([expect.stringContaining(expected)]);
  });
});

test.each([legal.address, legal.address.replaceAll(', ', '\n'), legal.address.split(', ')])(
  'an address reaches the structured data however it is written (%#)',
  async (...lines) => {
    const address = lines.length > 1 ? lines : lines[0];
    const { text } = await renderedSite(firmWith({ ...legal, address, uid: 'CHE-000.000.000' }));
    expect(structuredDataIn(text('index.html'))).toMatchObject({
      legalName: legal.legalName,
      taxID: 'CHE-000.000.000',
      address: { streetAddress: 'Rue du Test 1', postalCode: '1000', addressLocality: 'Lausanne' },
    });
  },
);

test('a drawn cover takes all the colours of the palette', () => {
  const svg =
    '<svg color="#c2974a"><path fill="#0F1C26" stroke="#f7f3ea"/><path fill="#1b2b38" stroke="#123456"/></svg>';
  const colours = inPalette(svg, palette).match(/#\w+/g);
  expect(colours).toEqual([palette.accent, palette.ink, palette.paper, '#20282f', '#123456']);
});

describe('menus', () => {
  async function addresses(files: Written) {
    const menus = menusOf(await renderedSite(files));
    const footer = menus.footer.flatMap(({ links }) => links);
    return { header: menus.header.map(({ to }) => to), footer: footer.map(({ to }) => to) };
  }

  test('lose the link to a category with no posts, and gain one to the imprint', async () => {
    const { footer } = await addresses({ ...firmWith(legal), 'posts/a.md': postFile() });
    expect(footer.filter((to) => /category|imprint/.test(to))).toEqual([
      '/insights/blog?category=Blog',
      '/imprint',
    ]);
  });

  test('are the owner’s where given, less the parts that are absent', async () => {
    const header = ['/about', '/event', 'https://example.com/'].map((to) => ({ label: 'A', to }));
    const menus = await addresses({ 'menus.yaml': yamlOf({ header }), 'events/open.yaml': '' });
    expect(menus.header).toEqual(['/about', 'https://example.com/']);
    expect(menus.footer).toContain('/services');
  });

  test('an entry for an old address leads straight to the new one', async () => {
    const header = [{ label: 'Team', to: '/team?from=menu#about-us' }];
    const files = { 'menus.yaml': yamlOf({ header }), 'redirects.yaml': '/team: /about' };
    expect((await addresses(files)).header).toEqual(['/about?from=menu#about-us']);
  });

  test('that began as the default ones keep their translations', async () => {
    const header = [
      { label: 'Home', to: '/' },
      { label: 'Our own', to: '/about' },
    ];
    const files = { ...firmWith({ languages: ['en', 'fr'] }), 'menus.yaml': yamlOf({ header }) };
    const page = (await renderedSite(files)).text('fr/about.html');
    expect(page).toMatch(/"label":"Accueil".*"label":"Our own"/);
  });

  test('refuse an address that is no link', async () => {
    const header = [{ label: 'A', to: 'javascript:alert(1)' }];
    expect(await mistakesIn({ 'menus.yaml': yamlOf({ header }) })).toEqual([
      expect.stringContaining(
        'menus.yaml:3: header[1].to is "javascript:alert(1)": it must start with',
      ),
    ]);
  });
});

test('an event that is moved updates the calendars that hold it', async () => {
  async function entry(changes: object, savedOn: string) {
    const dir = contentFolder({ 'events/open.yaml': yamlOf({ ...event, ...changes }) });
    utimesSync(join(dir, 'events/open.yaml'), new Date(savedOn), new Date(savedOn));
    const lines = (await renderedSite(dir)).text('event.ics').split('\r\n');
    return Object.fromEntries(lines.map((line) => line.split(':')));
  }
  const first = await entry({}, '2025-09-01');
  const moved = await entry({ date: '06.11.2025', address: 'Weg 1, 8000 Zürich' }, '2025-09-02');

  expect(moved.UID).toBe(first.UID);
  expect(Number(moved.SEQUENCE)).toBeGreaterThan(Number(first.SEQUENCE));
  expect([first.DTSTAMP, moved.DTSTAMP]).toEqual(['20250901T000000Z', '20250902T000000Z']);
  expect(moved.LOCATION).toContain('Weg 1');
});
