import { pathOfEachKind } from './support/pages.ts';
import { home } from './support/pages.ts';
import { expectScroll, scrollPage, title } from './support/screen.ts';
import { expect, phone, test } from './support/test.ts';

test.use({ viewport: phone, reducedMotion: 'reduce', serviceWorkers: 'block' });

const followLinkTo = (path) => {
  const link = Object.assign(document.createElement('a'), { href: path });
  document.body.append(link);
  link.click();
  link.remove();
};

test('each kind of page, reached by a link, comes to read as its document does', async ({
  page,
  visit,
}) => {
  for (const path of pathOfEachKind) {
    await visit(path);
    const whole = (await page.getByRole('main').textContent()) ?? '';
    await visit('/no-such-page');
    await page.evaluate(followLinkTo, path);
    await expect(page.getByRole('main'), path).toHaveText(whole);
  }
});

test('Back returns to the foot of a long page', async ({ page, visit }) => {
  await visit('/about');
  await page.evaluate(followLinkTo, '/');
  await expect(page.getByRole('heading', { name: home.closing.title })).toBeVisible();
  const foot = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight - 1);
  await scrollPage(page, foot);
  await page.evaluate(followLinkTo, '/about');
  await expect(title(page)).toHaveText('About Us');
  await page.goBack();
  await expectScroll(page, foot);
});
