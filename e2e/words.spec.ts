// What each page says and links to, read from the built HTML with no browser.
import { expect, test } from '@playwright/test';
import type { HTMLElement } from 'node-html-parser';
import { builtPage, textsIn } from './support/built.ts';
import {
  blogTitles,
  briefTitles,
  knownEvent,
  knownSite,
  sparseSite,
} from './support/known-site.ts';
import { audiences, content, firm, fixedPaths, sectionAt, teams } from './support/pages.ts';

const mainAt = async (path: string, variant = {}) =>
  (await builtPage(path, variant)).querySelector('main');

const titles = (items: { title: string }[]) => items.map((item) => item.title);

const section = (part: HTMLElement, name: string) =>
  part
    .querySelectorAll('h2')
    .find(({ text }) => text === name)
    .closest('section');

/** Each link's address by its words, with the target of one that opens elsewhere. */
const linksIn = (part: HTMLElement) =>
  Object.fromEntries(
    part
      .querySelectorAll('a')
      .map(({ text, attributes: { href, target } }) => [text, target ? [href, target] : href]),
  );

const inNewTab = (address: string) => [address, '_blank'];

const opensContact = 'button[commandfor=contact][command=show-modal]';

function expectToSay(part: HTMLElement, texts: string[]) {
  for (const text of texts) expect(part.text).toContain(text);
}

test('Home has its seven sections in order', async () => {
  const main = await mainAt('/', knownSite);
  expect(textsIn(main, 'h1, h2')).toEqual([
    firm.tagline,
    'What We Deliver',
    'Our Core Principles',
    'Who We Serve',
    'Why Work With Us',
    'Voices from Industry Leaders',
    sectionAt('/#closing').title,
  ]);
  for (const id of ['#what-we-deliver', '#why-work-with-us'])
    expect(textsIn(main, `${id} h3`)).toEqual(titles(sectionAt(`/${id}`).items));
  expect(textsIn(main, '#certifications summary')).toEqual(
    titles(sectionAt('/#certifications').items),
  );
  expect(textsIn(main, '#who-we-serve h3')).toEqual(titles(audiences));
  expect(linksIn(main)).toMatchObject({
    'Book a Meeting': inNewTab(firm.bookingUrl),
    'More details': '/services#our-clients',
  });
  for (const id of ['#hero', '#closing'])
    expect(textsIn(main, `${id} ${opensContact}`)).toEqual(['Contact Us']);
  expect((await builtPage('/', knownSite)).querySelector('dialog#contact').text).toContain(
    'Enter your details and our team will reach out.',
  );
});

test('a single testimonial has its paragraphs and source, and no arrows or dots', async () => {
  const voices = section(await mainAt('/', sparseSite), 'Voices from Industry Leaders');
  expect(textsIn(voices, 'blockquote p')).toEqual(['“First quote.', 'Its ending.”']);
  expect(voices.querySelector('figcaption').text).toContain('First ClientFirst sector');
  expect(textsIn(voices, 'button')).toEqual([]);
});

test('About tells the story, and lists each team', async () => {
  expect(textsIn(await mainAt('/about'), ':is(h1, h2, h3):not(dialog *)')).toEqual([
    'About Us',
    'Our Story',
    ...teams.flatMap((team) => [team.title, ...team.people.map(({ name }) => name)]),
  ]);
});

test('Services has its closed accordions, clients, method and closing', async () => {
  const main = await mainAt('/services');
  const [assessment, steps] = ['assessment', 'our-methodology'].map(
    (id) => sectionAt(`/services#${id}`).items,
  );
  const accordions = section(main, 'GenAI Security & Safety Assessment');
  expect(textsIn(accordions, 'summary')).toEqual(titles(assessment));
  expect(textsIn(accordions, 'details:not([open], [name]) li')).toEqual(
    assessment.flatMap(({ bullets }) => bullets),
  );
  expect(textsIn(main, '#our-clients li')).toEqual(audiences.flatMap(({ bullets }) => bullets));
  expect(textsIn(main, '#our-methodology ol > li')).toEqual(
    steps.map((step, index) => expect.stringContaining(`${index + 1}${step.title}`)),
  );
  expect(textsIn(main, `#closing ${opensContact}`)).toEqual(['Contact Us']);
});

test('the legal pages give their date, their sections and the mailbox', async () => {
  const [privacy, terms] = [await mainAt('/privacy-policy'), await mainAt('/terms-and-conditions')];
  const lastUpdate = (path: string) => {
    const { updated } = content.documents.find((document) => document.path === path);
    return `Last update: ${updated.split('-').reverse().join('/')}`;
  };
  expectToSay(privacy, [
    lastUpdate('/privacy-policy'),
    'No personal information is collected',
    'cookies',
    'analytics',
    firm.email,
  ]);
  expectToSay(terms, [lastUpdate('/terms-and-conditions')]);
  const numbers = textsIn(terms, 'h2').map((text) => text.split('. ')[0]);
  expect(numbers.length).toBeGreaterThan(1);
  expect(numbers).toEqual(numbers.map((_, index) => `${index + 1}`));
});

test('the event gives its time, speakers, agenda and registration', async () => {
  const main = await mainAt('/event', knownSite);
  expectToSay(main, [
    'October 30, 2025',
    '17:00-19:30 Central European Standard Time',
    knownEvent.venue,
    'About the Event',
    'Special Announcement',
  ]);
  expect(textsIn(section(main, 'Featured Speakers'), 'h3')).toEqual(
    knownEvent.speakers.map(({ name }) => name),
  );
  expect(textsIn(section(main, 'Agenda'), 'li')).toEqual(
    knownEvent.agenda.map((item) => item.time + item.title + item.description),
  );
  expect(linksIn(main)).toMatchObject({
    'Join the event': inNewTab(knownEvent.registerUrl),
    'Register Now': inNewTab(knownEvent.registerUrl),
    [`Learn more about ${knownEvent.announcement.product}`]: '/services',
  });
});

test('Insights has a card for each listed post, newest first, and links its feed', async () => {
  const main = await mainAt('/insights/blog', knownSite);
  expectToSay(main, ['AI safety insights']);
  expect(linksIn(main)).toMatchObject({ 'Follow by RSS': '/feed.xml' });
  expect(textsIn(main, '[role=tab]')).toEqual(['Blog', 'Breach Brief', 'All']);
  expect(textsIn(main, '[role=tab][aria-selected=true]')).toEqual(['All']);
  expect(textsIn(main, 'article h2')).toEqual([...briefTitles, ...blogTitles]);

  const [brief, , , long, short] = main.querySelectorAll('article');
  expectToSay(long, [
    '15.09.2025',
    'About Long Read',
    'First Founder & Second Founder',
    'Co-founders',
  ]);
  expect(textsIn(long, 'li')).toEqual(['Audit', 'Agents']);
  expect(short.text).not.toContain('Co-founders');
  expect(brief.text).not.toContain('2025');
});

test('an article has its details, each kind of block and a way to get in touch', async () => {
  const main = await mainAt('/insights/blog/long-read', knownSite);
  const article = main.querySelector('article');
  expect(textsIn(main, 'h1')).toEqual(['Long Read']);
  expectToSay(article, [
    'About Long Read',
    'First Founder & Second Founder',
    '15.09.2025 · 11 MIN',
  ]);
  expect(textsIn(article, '[aria-label=Tags] li')).toEqual(['Audit', 'Agents']);
  expect(textsIn(article, 'strong, em, code')).toEqual(['bold', 'slanted', 'coded']);
  expect(textsIn(article, 'ol > li')).toEqual(['First step', 'Second step']);
  expect(linksIn(article)).toMatchObject({
    'a source': inNewTab('https://example.com/source'),
    'Back to Blog': '/insights/blog',
  });
  const closing = section(main, 'Ready to audit your AI Systems?');
  expectToSay(closing, ['Get an independent evaluation and a clear report you can trust.']);
  expect(textsIn(closing, opensContact)).toEqual(['Contact Us']);
});

test('a Breach Brief has its own back link, and no date or reading time', async () => {
  const main = await mainAt('/insights/blog/breach-brief-a', knownSite);
  expect(linksIn(main)).toMatchObject({ 'Back to Breach Brief': '/insights/blog' });
  expect(main.querySelector('article').structuredText).not.toMatch(/2025|MIN/);
});

test('every footer link leads where it says', async () => {
  const footer = (await builtPage('/event', knownSite)).querySelector('footer');
  expect(textsIn(footer, 'h2')).toEqual(['Company', 'Services', 'Resources', 'Follow Us']);
  expectToSay(footer, [`© ${firm.copyrightYear} ${firm.name}`]);
  expect(linksIn(footer)).toMatchObject({
    'About Us': '/about',
    'Our Clients': '/services#our-clients',
    'Our Methodology': '/services#our-methodology',
    'Voices from Industry Leaders': '/#voices-from-industry-leaders',
    'Our Services': '/services',
    'Our Core Principles': '/#certifications',
    'Who We Serve': '/#who-we-serve',
    'Why Work With Us': '/#why-work-with-us',
    'AI Safety Dashboard': '/assess-your-website',
    Blog: '/insights/blog?category=Blog',
    'Breach Brief': '/insights/blog?category=Breach%20Brief',
    'Privacy Policy': '/privacy-policy',
    'Terms and Conditions': '/terms-and-conditions',
    LinkedIn: inNewTab(firm.linkedinUrl),
  });
  expect(textsIn(await mainAt('/assess-your-website'), 'h1')).toEqual(['AI Safety Dashboard']);
});

test('with JavaScript off, every kind of page has its heading and the firm’s address', async () => {
  for (const path of [...fixedPaths, '/insights/blog/long-read', '/404']) {
    const page = await builtPage(path, knownSite);
    const css = textsIn(page, 'style').join();
    const [needsScript] = /(?<=:root:not\(\[data-scripted\]\) )\.[\w-]+/.exec(css);
    for (const part of page.querySelectorAll(`${needsScript}, [hidden]`)) part.remove();
    expect(textsIn(page, 'h1'), path).toEqual([expect.stringMatching(/\w/)]);
    expect(textsIn(page, 'footer a[href^="mailto:"]'), path).toEqual([firm.email]);
  }
});
