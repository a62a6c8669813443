import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fill } from '#messages/fill.ts';
import { boughtCvRanker } from '../tests/support/answers.ts';
import { french, german } from '../tests/support/messages.ts';
import { registerOf } from '#publisher/files/attestations.ts';
import { listFiles } from '#tools/budgets/built-site.ts';
import { layoutFaults, readPdf } from '../tests/support/pdf.ts';
import { expectAccessible } from './support/axe.ts';
import { build } from './support/builds.ts';
import { withoutPdf } from './support/engine.ts';
import { walkEveryState } from './support/every-state.ts';
import { answerLegal, legalVerdict } from './support/legal.ts';
import { cachedPaths, wholeInstall } from './support/offline.ts';
import { content } from './support/pages.ts';
import { pseudoMessages } from './support/pseudo-language.ts';
import { brokenWords, title } from './support/screen.ts';
import { expect, hydrated, installed, openContact, phone, test, visitor } from './support/test.ts';
import { variants } from './support/variants.ts';

test.use({ variant: variants.languages });

const switchTo = async (page, name) => {
  await page.getByRole('contentinfo').getByRole('link', { name }).click();
  await page.locator('footer [aria-current]', { hasText: name }).waitFor();
  await hydrated(page);
};

/** What can be read or heard, apart from what is marked as another language's. */
function wordsOnPage() {
  const isOurs = (element) => !/^(en|fr|de)$/.test(element.closest('[lang]').lang);
  const elements = [...document.querySelectorAll('body *:not(script, style)')].filter(isOurs);
  return elements
    .flatMap((element) => [
      ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : '')),
      ...['aria-label', 'aria-roledescription', 'placeholder', 'alt', 'title'].map(
        (name) => element.getAttribute(name) ?? '',
      ),
    ])
    .join(' ');
}

/** Text that leaves the screen, other than in a box that is meant to scroll sideways. */
function overflowingText() {
  const scrolls = (element) =>
    element &&
    ((getComputedStyle(element).overflowX !== 'visible' && !element.matches('dialog, html')) ||
      scrolls(element.parentElement));
  const range = document.createRange();
  return [...document.querySelectorAll('body *')]
    .filter(
      (element) =>
        element.checkVisibility() &&
        element.children.length === 0 &&
        element.textContent.trim() &&
        !scrolls(element),
    )
    .filter((element) => {
      range.selectNodeContents(element);
      const { left, right } = range.getBoundingClientRect();
      const isCut = element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0;
      return left < 0 || right > document.documentElement.clientWidth || isCut;
    })
    .map((element) => element.textContent);
}

test.describe('in a pseudo-language', () => {
  test.use({ variant: variants.pseudo, serviceWorkers: 'block' });

  test('no English is left on any route, dialog, error or PDF', async ({ page, host }) => {
    // Addresses, names, initials and what the visitor typed.
    const notWords = /https?:\S+|\S*example\S*|Plumbline|Example AG|\b[A-Z][A-Z\d]{1,4}\b/g;
    // The titles of English posts, and what attestations say, which is signed.
    const quoted = [
      ...content.posts.map((post) => post.title),
      ...registerOf(content.attestations, new Date()).flatMap(({ client, system, scope }) => [
        client,
        system,
        scope,
      ]),
    ];
    const english = (text) =>
      quoted
        .reduce((rest, words) => rest.replaceAll(words, ''), text.replace(/\s+/g, ' '))
        .replace(notWords, '')
        .match(/[A-Za-z]{2,}/g) ?? [];
    await walkEveryState({
      page,
      host,
      language: 'bg',
      t: pseudoMessages,
      onScreen: async (name) =>
        expect
          .soft(english(`${await page.title()} ${await page.evaluate(wordsOnPage)}`), name)
          .toEqual([]),
      onPdf: (name, pdf) =>
        expect.soft(english(pdf.pages.map(({ text }) => text).join(' ')), name).toEqual([]),
    });
  });
});

test.describe('without the service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('German fits a screen of 320 px and the PDFs, and is accessible', async ({ page, host }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await walkEveryState({
      page,
      host,
      language: 'de',
      t: german,
      async onScreen(name) {
        expect.soft(await page.evaluate(overflowingText), name).toEqual([]);
        if (['/', '/insights/blog', german.contact.queued].includes(name))
          await expectAccessible(page);
      },
      onPdf: (name, pdf) => expect.soft(layoutFaults(pdf), name).toEqual([]),
    });
  });

  test('the switch keeps the anchor, a result and a draft', async ({ page, visit, host }) => {
    withoutPdf(host);
    await visit('/insights/blog/breach-brief-salary-bias#key-takeaways');
    await page.getByRole('banner').getByRole('link', { name: 'Français' }).click();
    await expect(page).toHaveURL(
      `${host.url}/fr/insights/blog/breach-brief-salary-bias#key-takeaways`,
    );
    await expect(page.getByRole('heading', { name: french.prose.keyTakeaways })).toBeInViewport();

    await visit('/assess-your-website#answers=1.cbcbcbPPYNPY');
    const scores = async () => (await page.getByRole('main').innerText()).match(/\d+\/10/g);
    await page.getByRole('button', { name: 'Get My Report' }).waitFor();
    const inEnglish = await scores();
    await page.getByRole('link', { name: 'Skip to content' }).press('Enter');
    await expect(page.getByRole('main')).toBeFocused();
    await (await openContact(page)).getByRole('textbox', { name: 'First name' }).fill('Kept');
    await page.keyboard.press('Escape');
    await switchTo(page, 'Deutsch');

    await page.getByRole('button', { name: german.results.report.open }).waitFor();
    expect(await scores()).toEqual(inEnglish);
    await page.getByRole('button', { name: german.contact.title }).click();
    await expect(
      page.getByRole('textbox', { name: german.contact.fields.firstName.label }),
    ).toHaveValue('Kept');
  });
});

test.describe('on a phone', () => {
  test.use({ serviceWorkers: 'block', viewport: phone, hasTouch: true });

  test('the passage stays in view through a switch of language, and Back after turning', async ({
    page,
    visit,
  }) => {
    await visit('/insights/blog/breach-brief-salary-bias#key-takeaways');
    const passage = page.getByRole('article').getByRole('heading', { level: 2 }).nth(2);
    await passage.evaluate((heading) => scrollBy(0, heading.getBoundingClientRect().top - 250));
    await page.getByRole('button', { name: 'Open navigation' }).tap();
    await page.getByRole('dialog').getByRole('link', { name: 'Deutsch' }).tap();
    await page.locator('html[lang^=de][data-hydrated]').waitFor();
    await expect(passage).toBeInViewport();

    await page.getByRole('banner').getByRole('link', { name: 'Plumbline' }).tap();
    await expect(page.getByRole('article').getByRole('heading', { level: 1 })).toHaveCount(0);
    await page.setViewportSize({ width: phone.height, height: phone.width });
    await page.goBack();
    await expect(passage).toBeInViewport();
  });

  test('a switch by touch leaves no focus ring, and one by keyboard keeps it', async ({
    page,
    visit,
  }) => {
    const link = (name) => page.getByRole('contentinfo').getByRole('link', { name });
    await visit('/about');
    await link('Deutsch').tap();
    await page.locator('html[lang^=de][data-hydrated]').waitFor();
    await expect(link('Deutsch')).toBeInViewport();
    await expect(page.locator(':focus')).toHaveCSS('outline-style', 'none');
    await link('Français').press('Enter');
    await page.locator('html[lang^=fr][data-hydrated]').waitFor();
    await expect(link('Français')).toBeFocused();
    await expect(link('Français')).toHaveCSS('outline-style', 'solid');
  });

  test('a default font of 32 px cuts no French or German word that a line can hold', async ({
    page,
    visit,
    context,
  }) => {
    const browser = await context.newCDPSession(page);
    await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    for (const path of ['/fr/', '/de/services', '/de/insights/blog/breach-brief-salary-bias']) {
      await visit(path);
      expect.soft(await brokenWords(page.getByRole('heading', { level: 1 })), path).toEqual([]);
      // Wider ones are for the browser's dictionary to divide, and this browser has none.
      expect.soft(await brokenWords(page.getByRole('main'), phone.width * 0.8), path).toEqual([]);
    }
  });

  test('no address makes a link to another language leave the site', async ({ page, visit }) => {
    for (const path of ['/de//other.example/x', '/de/%5Cother.example', '/de/%09/other.example']) {
      await visit(path);
      const link = page.getByRole('contentinfo').getByRole('link', { name: 'English' });
      await expect(link).toHaveAttribute('href', /other\.example/);
      await expect(link).toHaveJSProperty('origin', new URL(page.url()).origin);
    }
  });
});

test.describe('with no script, in a German browser', () => {
  test.use({ javaScriptEnabled: false, locale: 'de-CH' });

  test('nobody is redirected, the switch works, and each page names its versions', async ({
    page,
    host,
  }) => {
    const links = (rel) =>
      page
        .locator(`link[rel=${rel}]:not([type])`)
        .evaluateAll((all) =>
          all.map((link) => `${link.hreflang} ${new URL(link.href).pathname}`.trim()),
        );
    await page.goto(`${host.url}/about`);
    await expect(title(page)).toHaveText('About Us');
    await page.getByRole('contentinfo').getByRole('link', { name: 'Français' }).click();
    await expect(title(page)).toHaveText('À propos');
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    expect(await links('canonical')).toEqual(['/fr/about']);
    expect(await links('alternate')).toEqual(
      expect.arrayContaining(['en /about', 'x-default /about', 'fr /fr/about', 'de /de/about']),
    );

    await page.goto(`${host.url}/fr/insights/blog/corporate-ai-safety`);
    await expect(page.getByText('disponible qu’en anglais')).toBeVisible();
    await expect(page.locator('[lang=en] h1')).toBeVisible();
    await expect(page.getByText('Mis à jour le 25.12.2025')).toBeVisible();
    expect(await links('canonical')).toEqual(['/insights/blog/corporate-ai-safety']);
    expect(await links('alternate')).toEqual([]);
    const sitemap = readFileSync(join(host.root, 'sitemap.xml'), 'utf8');
    expect(sitemap).toContain('/de/insights/blog/breach-brief-salary-bias');
    expect(sitemap).not.toContain('/fr/insights/blog/corporate-ai-safety');
  });
});

test('a language is fetched only when visited, and then works offline', async ({
  page,
  visit,
  host,
}) => {
  const post = '/insights/blog/security-for-the-agentic-era';
  async function expectToStay() {
    const address = page.url();
    await page.getByRole('contentinfo').getByRole('link', { name: 'English' }).click();
    const notice = fill(german.shell.unavailable.inLanguage, { language: 'English' });
    await expect(page.getByText(notice)).toBeVisible();
    await expect(page).toHaveURL(address);
  }
  await page.setViewportSize(phone);
  await visit('/fr/');
  await installed(page);
  expect(await cachedPaths(page)).toContain('/fr/report.pdf');
  const foreign = host.requests.filter(
    (line) =>
      !/ \/(fr\/|assets\/|icons\/|\.well-known|sw\.js|favicon)/.test(line) ||
      /\.(en|de)-/.test(line),
  );
  expect(foreign).toEqual([]);

  await switchTo(page, 'Deutsch');
  // Files come several at a time, so every one is waited for.
  const [, files] = /"files":(\[.*?\])/.exec(readFileSync(join(host.root, 'sw.js'), 'utf8'));
  const needed = JSON.parse(files)
    .filter(({ prefix, tier }) => prefix === '/de' && ['core', 'extra'].includes(tier))
    .map(({ url }) => `/${url}`);
  expect(needed).toContain(`/de/data${post}.json`);
  await expect.poll(() => cachedPaths(page), wholeInstall).toEqual(expect.arrayContaining(needed));
  await host.stop();

  await test.step('a bought CV ranker goes from the first question to a PDF', async () => {
    const { open, submit } = german.results.report;
    await page.getByRole('link', { name: 'Was verlangt die KI-Verordnung?', exact: true }).click();
    await answerLegal(page, boughtCvRanker, german);
    await expect(legalVerdict(page, german)).toContainText(/Hochrisiko.*Ihre RolleBetreiber/);
    await page.getByRole('button', { name: open }).click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);

    const dialog = page.getByRole('dialog');
    for (const [field, value] of Object.entries(visitor))
      await dialog.getByLabel(german.contact.fields[field].label, { exact: true }).fill(value);
    const download = page.waitForEvent('download');
    await dialog.getByRole('button', { name: submit }).click();
    const pdf = await readPdf(readFileSync(await (await download).path()));
    expect(pdf.text).toContain(visitor.companyName);
    expect(pdf.pages[0]?.text).toMatch(/Hochrisiko.*Ihre Rolle Betreiber/);
    const status = new Date() < new Date('2027-12-02') ? 'Gilt noch nicht' : 'Gilt bereits';
    expect(pdf.text).toContain(`2. Dezember 2027 ${status} Ihre Pflicht`);
    expect(layoutFaults(pdf)).toEqual([]);
    await expect(dialog.getByRole('alert')).toContainText('Der Versand steht noch aus');
  });

  await visit('/de/services');
  await expect(title(page)).toHaveText('Angebot');
  await expectToStay();
  await visit(`/de${post}#anywhere`);
  await expectToStay();
  await visit('/fr/assess-your-website#questions');
  for (const { text } of Object.values(french.questions.items)) {
    await expect(page.locator('h2:focus')).toHaveText(text);
    for (const key of ['Tab', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  }
  await expect(page.getByRole('button', { name: french.results.report.open })).toBeVisible();
  await visit('/de/insights/blog/nowhere');
  await expect(title(page)).toHaveText(german.notFound.post.title);
});

test('with one language there is no switch and no file of another', async () => {
  const root = await build();
  expect(listFiles(root).filter((file) => /^(en|fr|de)\/|\.(fr|de)-/.test(file))).toEqual([]);
  expect(readFileSync(join(root, 'index.html'), 'utf8')).not.toMatch(/hreflang/i);
});
