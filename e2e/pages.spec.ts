// What the pages do in a browser. Their words are in words.spec.ts.
import { faults } from './support/host.ts';
import { knownSite, sparseSite } from './support/known-site.ts';
import { firm } from './support/pages.ts';
import { cardTitles, expectLandedOn, footerLink, link, title } from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.use({ variant: knownSite, serviceWorkers: 'block' });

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

test('a person’s card', async ({ page, visit, host }) => {
  const [card, withoutBiography] = [
    page.getByRole('article').first(),
    page.getByRole('article').last(),
  ];

  await test.step('gives initials for a photo that cannot be loaded', async () => {
    const mend = host.fail(/\.(webp|avif|jpe?g|png)$/, faults.status(404));
    await visit('/privacy-policy');
    await footerLink(page, 'About Us').press('Enter');
    await expect(title(page)).toHaveText('About Us');
    await card.scrollIntoViewIfNeeded();
    await expect(card.locator('img')).toHaveCount(0);
    await expect(card.getByText('FF')).toBeVisible();

    mend();
    await visit('/about');
    await card.scrollIntoViewIfNeeded();
    await expect(card.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  });

  await test.step('opens the biography, if there is one', async () => {
    await expect(card).toContainText('Role of First Founder');
    await withoutBiography.click({ position: { x: 30, y: 30 } });
    await expect(page.getByRole('dialog')).toHaveCount(0);
    const linkedIn = card.getByRole('link', { name: 'LinkedIn' });
    await expect(linkedIn).toHaveAttribute('href', 'https://example.com/first');
    await linkedIn.click({ trial: true });

    await card.click({ position: { x: 30, y: 30 } });
    await expect(
      page.getByRole('dialog', { name: 'First Founder' }).getByRole('paragraph'),
    ).toContainText(['One part.', 'Another part.']);
  });
});

test.describe('with an ended event and one post', () => {
  test.use({ variant: sparseSite });

  test('the banner and registration go, anchors still land, and an empty category says so', async ({
    page,
    visit,
  }) => {
    await visit('/event');
    await expect(page.getByText('This event has ended')).toBeVisible();
    await expect(
      page.getByRole('link', { name: /Read more|Register Now|Join the event|Add to calendar/ }),
    ).toHaveCount(0);
    await footerLink(page, 'Our Clients').press('Enter');
    await expectLandedOn(page, 'our-clients');

    const notice = page.getByText('No posts found in this category.');
    await footerLink(page, 'Blog').dispatchEvent('click');
    await expect(cardTitles(page)).toHaveCount(1);
    await expect(notice).toBeHidden();
    await page.getByRole('tab', { name: 'Breach Brief' }).press('Enter');
    await expect(notice).toBeVisible();
    await expect(cardTitles(page)).toHaveCount(0);
  });
});
