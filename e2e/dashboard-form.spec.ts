import type { Page } from '@playwright/test';
import { checkDone, startCheck } from './support/dashboard.ts';
import { holdWorker, skipPauses, withoutPdf } from './support/engine.ts';
import { addressField, dashboardPath, questionHeading, selfOffer } from './support/results.ts';
import { hold, openUnfinished, scripts } from './support/screen.ts';
import { expect, hydrated, phone, test } from './support/test.ts';

test.use({ serviceWorkers: 'block', viewport: phone });
test.beforeEach(({ host }) => void withoutPdf(host));

const empty = 'Please enter a website URL';
const invalid = 'Please enter a valid URL (e.g., example.com)';
const submit = (page: Page) => page.getByRole('button', { name: /^Start / });

const labels = [
  { width: 360, idle: 'Start Safety Check', busy: 'Starting...' },
  { width: 800, idle: 'Start Assessment', busy: 'Analyzing...' },
  { width: 1440, idle: 'Start AI Safety Assessment', busy: 'Analyzing...' },
];

async function expectErrorToClear(page: Page) {
  const field = addressField(page);
  await field.fill('nope');
  await expect(page.getByText(invalid)).toBeHidden();
  await field.blur();
  await expect(page.getByText(invalid)).toBeVisible();
  await field.press('x');
  await expect(page.getByText(invalid)).toBeHidden();
}

test('the first step says what the check is, in words that suit the width', async ({
  page,
  visit,
  host,
}) => {
  holdWorker(page, host);
  await visit(dashboardPath);
  for (const { width, idle } of labels) {
    await page.setViewportSize({ width, height: 800 });
    await expect(submit(page)).toHaveAccessibleName(idle);
  }
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('AI Safety Dashboard');
  await expect(page.getByText(/playful quick check.*experts/)).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Enter your website URL' })).toBeVisible();
  await expect(page.getByText('your site is not contacted')).toBeVisible();
  await expect(addressField(page)).toHaveAttribute('type', 'url');
  await expect(addressField(page)).toHaveAttribute('required');
  await expect(addressField(page)).toHaveAttribute('placeholder', /^https:/);
  await expect(submit(page)).toBeDisabled();

  await startCheck(page);
  for (const { width, busy } of labels) {
    await page.setViewportSize({ width, height: 800 });
    await expect(page.getByRole('button', { name: busy, exact: true })).toBeDisabled();
    await expect(addressField(page)).toBeDisabled();
  }
});

test('the address is checked', async ({ page, host }) => {
  const field = addressField(page);

  await test.step('one typed before the scripts arrive is kept', async () => {
    const release = hold(host, scripts);
    await openUnfinished(page, host.url + dashboardPath);
    await field.fill('https://example.com');
    release();
    await hydrated(page);
    await expect(field).toHaveValue('https://example.com');
    await expect(submit(page)).toBeEnabled();
  });

  await test.step('an error waits for the visitor to leave, and typing clears it', () =>
    expectErrorToClear(page));

  await test.step('an unusable one is explained on Enter and on leaving the field', async () => {
    for (const [typed, key, message] of [
      ['', 'Enter', empty],
      ['ftp://example.com', 'Enter', invalid],
      ['  ', 'Tab', empty],
    ] as const) {
      await field.fill('example.com');
      await expect(submit(page)).toBeEnabled();
      await expect(field).not.toHaveAttribute('aria-invalid');
      await field.fill(typed);
      await expect(submit(page)).toBeDisabled();
      await field.press(key);
      await expect(page.getByRole('alert')).toHaveText(message);
      await expect(field).toHaveAttribute('aria-invalid', 'true');
      await expect(field).toHaveAccessibleDescription(message);
    }
  });

  await test.step('one past the limit is refused at once, and is not cut', async () => {
    const address = `https://example.com/${'a'.repeat(2029)}`;
    await field.fill(address);
    await expect(page.getByRole('alert')).toContainText('2048 characters (it has 2049)');
    await expect(field).toHaveValue(address);
    await expect(submit(page)).toBeDisabled();
  });
});

test('a submit before the scripts arrive is held, and the form works as before afterwards', async ({
  page,
  host,
}) => {
  const release = hold(host, scripts);
  skipPauses(host);
  await openUnfinished(page, host.url + dashboardPath);
  const typed = '  WWW.Zürich.Example ';
  await startCheck(page, typed);
  release();
  await checkDone(page);
  await expect(page.getByRole('definition').first()).toHaveText('zürich.example');

  // These load the other forms' code.
  for (const name of ['Get My Report', 'Download a sample report']) {
    await page.getByRole('button', { name }).press('Enter');
    await page.keyboard.press('Escape');
  }
  await page.getByRole('button', { name: 'Check another address' }).click();
  await expect(addressField(page)).toBeFocused();
  await expect(addressField(page)).toHaveValue(typed);
  await expectErrorToClear(page);
});

test.describe('with a touch screen', () => {
  test.use({ hasTouch: true });

  test('leaving the field does not move a link from under a tap or a click', async ({
    page,
    visit,
  }) => {
    await visit(dashboardPath);
    await addressField(page).fill('nope');
    await selfOffer(page).tap({ position: { x: 20, y: 4 } });
    await expect(questionHeading(page, 1)).toBeVisible();

    await page.goBack();
    await addressField(page).fill('still nope');
    await selfOffer(page).click({ position: { x: 80, y: 4 } });
    await expect(questionHeading(page, 1)).toBeVisible();
  });
});
