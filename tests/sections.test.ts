import { describe, expect, test } from 'vitest';
import { Folder } from '#cli/upgrade/folder.ts';
import { toSections } from '#cli/upgrade/to-sections.ts';
import { addIds } from '#cli/upgrade/translations.ts';
import { eventProps } from '#publisher/site/events.ts';
import { menusOf } from '#publisher/site/menus.ts';
import { pagesOf } from '#publisher/site/pages.ts';
import { sitesOf } from '#publisher/site/site.ts';
import { readBuildSettings } from '#publisher/settings.ts';
import { checked, event, firm, folderOf, mistakesIn, postFile, yamlOf } from './support/content.ts';
import { blankProgram } from './support/site.ts';

const page = (...sections: object[]) => yamlOf({ title: 'Own', sections });
const text = (changes = {}) => ({ type: 'text', title: 'Heading', text: 'Words.', ...changes });
const card = (id: string, changes = {}) => ({ id, title: 'Card', text: 'Words.', ...changes });
const cards = (...items: object[]) => ({ type: 'cards', title: 'Cards', items });
const many = <Entry>(length: number, make: (id: string) => Entry) =>
  Array.from({ length }, (_, at) => make(`n${at}`));

/** Each language's site, with its pages by path. */
async function sitesWith(files) {
  const { contents, lines } = await checked(files);
  expect(contents, lines.join('\n')).toBeDefined();
  const edition = { settings: readBuildSettings({}), today: new Date(), program: blankProgram };
  return sitesOf(contents, { ...edition, assets: new Map() }).map((site) => ({
    site,
    at: (path: string) => pagesOf(site).find(({ data }) => data.path === path),
  }));
}

test.each([
  [
    page({ type: 'card', title: 'A' }),
    ':3: sections[1].type is "card", which is no type of section: use ',
  ],
  [page({ title: 'A' }), ':3: sections[1].type is missing: use '],
  [page(text(), text()), ':6: sections[2].id is "text" for the second time: give each'],
  [page(cards(card('a'), card('a'))), ':9: sections[1].items[2].id is "a" for the second time'],
  [page(text({ id: 'contact' })), ':6: sections[1].id is used by the site itself: choose another'],
  [page(text(), { type: 'hero', title: 'A' }), ':6: sections[2] is a hero, which has'],
  [
    page(text({ type: 'picture', picture: 'gone.png' })),
    ':6: the picture "gone.png" is missing: put',
  ],
  [page(text({ text: 'See [this](/servces).' })), ':5: the link to "/servces" leads to no page'],
  [page(cards(card('a', { link: '#card' }))), ':9: the link to "/own#card" names an anchor'],
  [
    page(cards(card('a', { link: 'javascript:x' }))),
    ':9: sections[1].items[1].link is "javascript:x"',
  ],
  [page({ type: 'posts', category: 'Cases' }), ':4: there is no category "Cases": use Blog'],
  [page({ type: 'people', only: 'one, four' }), ':4: there is no person "four": use one, two'],
  [page(...many(41, (id) => text({ id }))), ':2: sections has more than 40 entries'],
  [page(cards(...many(25, card))), ':5: sections[1].items has more than 24 entries'],
])('a mistake in a page is told with its line and cure (%#)', async (yaml, expected) => {
  expect(await mistakesIn({ 'pages/own.yaml': yaml })).toEqual([
    expect.stringContaining(`pages/own.yaml${expected}`),
  ]);
});

test('a page cannot take an address that is reserved or in use', async () => {
  const own = page(text());
  const files = { 'pages/admin/a.yaml': own, 'pages/own.yaml': own, 'pages/own.md': '# Own' };
  expect(await mistakesIn(files)).toEqual([
    'pages/admin/a.yaml: /admin/a is also used by the site itself: change one.',
    'pages/own.md: /own is also used by pages/own.yaml: change one.',
  ]);
});

test('a page at any depth gets a heading, and its Markdown is sanitised and follows the language', async () => {
  const words = '## Part\n\n**Bold** [link](/about) <img src=x.png onerror=alert(1) hidden>';
  const [, french] = await sitesWith({
    'firm.yaml': yamlOf({ ...firm, languages: ['en', 'fr'] }),
    'pages/Sectors/Banks/Retail.yaml': page(text({ text: words })),
  });
  const { sections, texts } = french.at('/sectors/banks/retail').sections;
  expect(sections).toMatchObject([{ type: 'hero', title: 'Own' }, { id: 'text' }]);
  expect(texts[words]).toMatch(
    /^<h3 id="part">Part<\/h3><p><strong>Bold<\/strong> <a href="\/fr\/about">link<\/a>\s*<\/p>$/,
  );
});

test.each(['%%ask legal%%', '{# ask legal #}', '{{! ask legal }}'])(
  'the private note %s is left out of a text of otherwise plain words',
  async (note) => {
    const words = `Words.${note}`;
    const [{ at }] = await sitesWith({ 'pages/own.yaml': page(text({ text: words })) });
    expect(at('/own').sections.texts[words]).toBe('<p>Words.</p>');
  },
);

test('the footnotes of two texts each lead to their own source', async () => {
  const [one, other] = ['One', 'Other'].map((source) => `A figure[^1]\n\n[^1]: ${source}`);
  const own = page(text({ id: 'a', text: one }), text({ id: 'b', text: other }));
  const [{ at }] = await sitesWith({ 'pages/own.yaml': own });
  const texts = Object.values(at('/own').sections.texts);
  const ids = texts.map((html) => html.match(/(?<= id=")[^"]+/g));
  expect([...new Set(ids.flat())]).toEqual(ids.flat());
  for (const [index, html] of texts.entries())
    expect(ids[index]).toEqual(expect.arrayContaining(html.match(/(?<=href="#)[^"]+/g)));
});

test('a section of people with an empty list shows them all', async () => {
  const [{ at }] = await sitesWith({ 'pages/own.yaml': page({ type: 'people', only: [] }) });
  expect(at('/own').sections.sections.at(-1).type).toBe('people');
});

test('a menu’s own translation is kept, even where it is the original’s word', async () => {
  const entry = (id, label) => ({ id, label, to: '/' });
  const [, { site }] = await sitesWith({
    'firm.yaml': yamlOf({ ...firm, languages: ['en', 'de'] }),
    'menus.yaml': yamlOf({ header: [entry('a', 'Home'), entry('b', 'Services')] }),
    'de/menus.yaml': yamlOf({ header: [{ id: 'a', label: 'Home' }] }),
  });
  expect(menusOf(site).header.map(({ label }) => label)).toEqual(['Home', 'Angebot']);
});

test('an event leads to Services only while that page is there', async () => {
  const [{ site }] = await sitesWith({});
  const without = { ...site, content: { ...site.content, pages: [] } };
  const links = [site, without].map(
    (each) => eventProps(each, site.content.events[0], '/event').services,
  );
  expect(links).toEqual(['/services', undefined]);
});

test('what has nothing to show is left out, with the buttons and menu entries that lead to it', async () => {
  const [{ site, at }] = await sitesWith({
    'audiences.yaml': '',
    'pages/about.yaml': page(text()),
    'posts/a.md': postFile({ category: 'Breach Brief' }),
    'posts/b.md': postFile({ category: 'Blog' }),
    'pages/own.yaml': page(
      { type: 'posts', category: 'Breach Brief' },
      { type: 'audiences', title: 'Clients' },
      cards(
        card('a', { link: '#audiences' }),
        card('b', { link: '/verify' }),
        card('c', { link: '#posts' }),
      ),
    ),
  });
  const { sections, links } = at('/own').sections;
  expect(sections.map(({ type }) => type)).toEqual(['hero', 'posts', 'cards']);
  expect(sections[1].entries).toMatchObject([{ slug: 'a' }]);
  expect(links).toEqual({ '#posts': '#posts' });
  const { header, footer } = menusOf(site);
  expect(header.at(-1).to).toBe('/about');
  expect(JSON.stringify(footer)).not.toMatch(/who-we-serve|our-clients/);
});

test.each([
  [{}, 'contact'],
  [{ 'pages/contact.yaml': page(text()) }, 'sections'],
  [{ 'pages/contact.md': '# Offices' }, 'document'],
  [{ 'redirects.yaml': '/contact: /about' }, undefined],
])('/contact gives way to what the owner puts there (%#)', async (files, name) => {
  const [{ site }] = await sitesWith(files);
  const there = pagesOf(site).filter(({ data }) => data.path === '/contact');
  expect(there.map(({ data }) => data.name)).toEqual(name ? [name] : []);
});

describe('the upgrade', () => {
  function upgraded(files) {
    const folder = new Folder(folderOf({ 'firm.yaml': 'languages: [en, fr]', ...files }));
    toSections(folder);
    addIds(folder);
    return (name: string) => folder.read(name);
  }

  test('keeps comments, corrected headings, descriptions and the look of plain text', () => {
    const read = upgraded({
      'pages/about.yaml': '# Top\nintroduction: A *star*\n# Ask Ann\nmotto: M\nstory: S\n# End',
      'fr/pages/about.yaml': 'motto: Devise',
      'descriptions.yaml': '# For Google\nabout: Who we are\nassess: Try it',
      'messages.yaml': 'about:\n  story: How We Began\n  biography: Life',
    });
    expect(read('pages/about.yaml')).toMatch(/^# Top\n[^]*description: Who we are\n[^]*# End\n$/);
    expect(read('pages/about.yaml')).toContain('text: A \\*star\\*');
    expect(read('pages/about.yaml')).toContain('title: How We Began\n    # Ask Ann\n    motto: M');
    expect(read('fr/pages/about.yaml')).toContain(
      '- id: our-story\n    title: Notre histoire\n    motto: Devise',
    );
    expect(read('descriptions.yaml')).toBe('# For Google\nassess: Try it');
    expect(read('messages.yaml')).toBe('sections:\n  biography: Life');
  });

  test('gives each translated item the id of the one that it stood for', () => {
    const reasons = (...keywords: string[]) =>
      yamlOf({ reasons: keywords.map((keyword) => ({ keyword })) });
    const read = upgraded({
      'pages/home.yaml': reasons('Quick', 'Quick'),
      'fr/pages/home.yaml': reasons('Vite', 'Rapide'),
    });
    expect(read('fr/pages/home.yaml')).toMatch(
      /id: quick\s+title: Vite\s+- id: quick-2\s+title: Rapide/,
    );
  });
});

test('a section of events lists those to come, and goes when there are none', async () => {
  const own = { 'pages/own.yaml': page({ type: 'events' }) };
  const [past] = await sitesWith(own);
  expect(past.at('/own').sections.sections).toMatchObject([{ type: 'hero' }]);
  const [{ at }] = await sitesWith({
    ...own,
    'events/next.yaml': yamlOf({ ...event, date: '01.04.2090' }),
  });
  expect(at('/own').sections.sections[1].entries).toMatchObject([{ path: '/events/next' }]);
});
