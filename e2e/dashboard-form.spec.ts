import { startCheck } from './support/dashboard.ts';
import { gate, holdWorker } from './support/engine.ts';
import { faults } from './support/host.ts';
import {
  addressField,
  dashboardPath,
  questionHeading,
  resultsHeading,
  selfOffer,
} from './support/results.ts';
import { expect, hydrated, phone, test } from './support/test.ts';
import type { Page } from '@playwright/test';

test.use({ serviceWorkers: 'block' });

const empty = 'Please enter a website URL';
const invalid = 'Please enter a valid URL (e.g., example.com)';
const submit = (page: Page) => page.getByRole('button', { name: /^Start / });

const labels = [
  { width: 360, idle: 'Start Safety Check', busy: 'Starting...' },
  { width: 800, idle: 'Start Assessment', busy: 'Analyzing...' },
  { width: 1440, idle: 'Start AI Safety Assessment', busy: 'Analyzing...' },
];

test('the button’s words suit the width, before the check and during it', async ({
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
  await startCheck(page);
  for (const { width, busy } of labels) {
    await page.setViewportSize({ width, height: 800 });
    await expect(page.getByRole('button', { name: busy, exact: true })).toBeDisabled();
    await expect(addressField(page)).toBeDisabled();
  }
});

test('the first step says what the check is, and asks for an address', async ({ page, visit }) => {
  await visit(dashboardPath);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('AI Safety Dashboard');
  await expect(page.getByText(/playful quick check.*experts/)).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Enter your website URL' })).toBeVisible();
  await expect(page.getByText('your site is not contacted')).toBeVisible();
  await expect(addressField(page)).toHaveAttribute('type', 'url');
  await expect(addressField(page)).toHaveAttribute('required');
  await expect(addressField(page)).toHaveAttribute('placeholder', /^https:/);
  await expect(submit(page)).toBeDisabled();
});

test('an unusable address is explained on Enter and on leaving the field', async ({
  page,
  visit,
}) => {
  await visit(dashboardPath);
  const field = addressField(page);
  const unusable = { '': empty, '  ': empty, nope: invalid, 'ftp://example.com': invalid };
  for (const key of ['Enter', 'Tab']) {
    for (const [typed, message] of Object.entries(unusable)) {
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
  }
});

test('an address past the limit is refused at once, and is not cut', async ({ page, visit }) => {
  await visit(dashboardPath);
  const address = `https://example.com/${'a'.repeat(2029)}`;
  await addressField(page).fill(address);
  await expect(page.getByRole('alert')).toContainText('2048 characters (it has 2049)');
  await expect(addressField(page)).toHaveValue(address);
  await expect(submit(page)).toBeDisabled();
});

test.describe('with a touch screen', () => {
  test.use({ hasTouch: true, viewport: phone });

  for (const press of ['tap', 'click'] as const) {
    test(`leaving the field does not move a link from under a ${press}`, async ({
      page,
      visit,
    }) => {
      await visit(dashboardPath);
      await addressField(page).fill('nope');
      await selfOffer(page)[press]({ position: { x: 20, y: 4 } });
      await expect(questionHeading(page, 1)).toBeVisible();
    });
  }
});

test.describe('before the scripts arrive', () => {
  test('typing is kept, and errors clear alike whatever has loaded since', async ({
    page,
    host,
  }) => {
    const scripts = gate();
    host.fail(/\.js$/, faults.until(scripts.opened));
    await page.goto(host.url + dashboardPath, { waitUntil: 'commit' });
    const field = addressField(page);
    await field.fill('https://example.com');
    scripts.open();
    await hydrated(page);
    await submit(page).click();
    await expect(resultsHeading(page)).toBeVisible();

    for (const name of ['Get My Report', 'Download a sample report']) {
      await page.getByRole('button', { name }).click();
      await page.keyboard.press('Escape');
    }
    await page.getByRole('button', { name: 'Check another address' }).click();
    await expect(field).toHaveValue('https://example.com');
    await expectErrorToClear(page);
    await page.reload();
    await hydrated(page);
    await expectErrorToClear(page);
  });

  test('a submit is held, and its international name becomes the company', async ({
    page,
    host,
  }) => {
    const scripts = gate();
    host.fail(/\.js$/, faults.until(scripts.opened));
    await page.goto(host.url + dashboardPath, { waitUntil: 'commit' });
    await startCheck(page, '  WWW.Zürich.Example ');
    scripts.open();
    await expect(resultsHeading(page)).toBeVisible();
    await expect(page.getByRole('definition').first()).toHaveText('zürich.example');
  });
});

async function expectErrorToClear(page: Page) {
  const field = addressField(page);
  await field.fill('nope');
  await expect(page.getByText(invalid)).toBeHidden();
  await field.blur();
  await expect(page.getByText(invalid)).toBeVisible();
  await field.press('x');
  await expect(page.getByText(invalid)).toBeHidden();
}
