import { readFile } from 'node:fs/promises';
import { faults } from './support/host.ts';
import { knownEvent, knownSite, sparseSite } from './support/known-site.ts';
import { content, sectionAt } from './support/pages.ts';
import { expectLandedOn, footerLink, link, section, title } from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

const { firm, teams, audiences } = content;

test('About tells the story, and lists each team', async ({ page, visit }) => {
  await visit('/about');
  await expect(page.getByRole('main').getByRole('heading')).toHaveText([
    'About Us',
    'Our Story',
    ...teams.flatMap((team) => [team.title, ...team.people.map(({ name }) => name)]),
  ]);
});

test('Services has its accordions, clients, method and closing', async ({ page, visit }) => {
  await visit('/services');
  const [assessment, methodology, closing] = ['assessment', 'our-methodology', 'closing'].map(
    (id) => sectionAt(`/services#${id}`),
  );
  const accordions = section(page, 'GenAI Security & Safety Assessment');
  await expect(accordions.getByRole('listitem')).toHaveCount(0);
  for (const item of assessment.items)
    await accordions.getByText(item.title, { exact: true }).click();
  await expect(accordions.getByRole('listitem')).toHaveText(
    assessment.items.flatMap(({ bullets }) => bullets),
  );
  await expect(page.locator('#our-clients').getByRole('listitem')).toHaveText(
    audiences.flatMap(({ bullets }) => bullets),
  );
  await expect(page.locator('#our-methodology').getByRole('listitem')).toContainText(
    methodology.items.map((step, index) => `${index + 1}${step.title}`),
  );
  await section(page, closing.title).getByRole('button', { name: 'Contact Us' }).click();
  await expect(page.getByRole('dialog', { name: 'Contact Us' })).toBeVisible();
});

test('the legal pages give their date, their sections and the mailbox', async ({ page, visit }) => {
  const main = page.getByRole('main');
  const lastUpdate = (path: string) =>
    `Last update: ${content.documents
      .find((document) => document.path === path)
      ?.updated.split('-')
      .reverse()
      .join('/')}`;
  await visit('/privacy-policy');
  await expect(main).toContainText(lastUpdate('/privacy-policy'));
  for (const text of ['No personal information is collected', 'cookies', 'analytics', firm.email])
    await expect(main).toContainText(text);

  await visit('/terms-and-conditions');
  await expect(main).toContainText(lastUpdate('/terms-and-conditions'));
  const headings = await main.getByRole('heading', { level: 2 }).allTextContents();
  expect(headings.length).toBeGreaterThan(1);
  expect(headings.map((text) => text.split('. ')[0])).toEqual(
    headings.map((_, index) => `${index + 1}`),
  );
});

test('an unknown address says so, logs its path and leads home', async ({ page, visit }) => {
  const logged: string[] = [];
  page.on('console', (message) => message.type() === 'error' && logged.push(message.text()));
  await visit('/no/such/page');
  await expect(title(page)).toHaveText('Oops! Page not found');
  await expect(page.getByRole('main')).toContainText('404');
  await expect.poll(() => logged.join()).toContain('/no/such/page');
  await link(page, 'Return to Home').click();
  await expect(title(page)).toHaveText(firm.tagline);
});

test.describe('with known content', () => {
  test.use({ variant: knownSite });

  test('a card opens its biography, if it has one', async ({ page, visit }) => {
    await visit('/about');
    const withBiography = page.getByRole('article').first();
    const without = page.getByRole('article').last();
    await expect(withBiography).toContainText('Role of First Founder');
    await without.click({ position: { x: 30, y: 30 } });
    await expect(page.getByRole('dialog')).toHaveCount(0);
    const linkedIn = withBiography.getByRole('link', { name: 'LinkedIn' });
    await expect(linkedIn).toHaveAttribute('href', 'https://example.com/first');
    await linkedIn.click({ trial: true });

    await withBiography.click({ position: { x: 30, y: 30 } });
    await expect(
      page.getByRole('dialog', { name: 'First Founder' }).getByRole('paragraph'),
    ).toContainText(['One part.', 'Another part.']);
  });

  test('a photo gives way to initials when it cannot be loaded', async ({ page, visit, host }) => {
    const card = page.getByRole('article').first();
    const mend = host.fail(/\.(webp|avif|jpe?g|png)$/, faults.status(404));
    await visit('/');
    await footerLink(page, 'About Us').click();
    await card.scrollIntoViewIfNeeded();
    await expect(card.locator('img')).toHaveCount(0);
    await expect(card.getByText('FF')).toBeVisible();

    mend();
    await page.reload();
    await expect
      .poll(() => card.locator('img').evaluate((image: HTMLImageElement) => image.naturalWidth))
      .toBeGreaterThan(0);
  });

  test('the event gives its time, speakers, agenda and registration', async ({ page, visit }) => {
    await visit('/event');
    const main = page.getByRole('main');
    for (const text of [
      'October 30, 2025',
      '17:00-19:30 Central European Standard Time',
      knownEvent.venue,
      'About the Event',
      'Special Announcement',
    ])
      await expect(main).toContainText(text);
    await expect(section(page, 'Featured Speakers').getByRole('heading', { level: 3 })).toHaveText(
      knownEvent.speakers.map(({ name }) => name),
    );
    await expect(section(page, 'Agenda').getByRole('listitem')).toHaveText(
      knownEvent.agenda.map((item) => item.time + item.title + item.description),
    );
    for (const name of ['Join the event', 'Register Now']) {
      await expect(link(main, name)).toHaveAttribute('href', knownEvent.registerUrl);
      await expect(link(main, name)).toHaveAttribute('target', '_blank');
    }

    const saving = page.waitForEvent('download');
    await link(main, 'Add to calendar').click();
    const calendar = await readFile(await (await saving).path(), 'utf8');
    expect(calendar).toContain('DTSTART:20251030T160000Z\r\n');
    expect(calendar).toContain('DTEND:20251030T183000Z\r\n');

    await link(main, `Learn more about ${knownEvent.announcement.product}`).click();
    await expect(title(page)).toHaveText('Services');
  });
});

test.describe('once the event has ended', () => {
  test.use({ variant: sparseSite });

  test('the banner and registration go, and anchors still land', async ({ page, visit }) => {
    await visit('/event');
    await expect(page.getByText('This event has ended')).toBeVisible();
    await expect(
      page.getByRole('link', { name: /Read more|Register Now|Join the event|Add to calendar/ }),
    ).toHaveCount(0);
    await footerLink(page, 'Our Clients').click();
    await expectLandedOn(page, 'our-clients');
  });
});
