import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { build, type Variant } from './builds.ts';
import { startHost, type Host } from './host.ts';

export { expect };

export const phone = { width: 360, height: 740 };
export const desktop = { width: 1440, height: 900 };

interface Fixtures {
  /** Set with `test.use` to test another build than the default. */
  variant: Variant;
  host: Host;
  /** Opens a path from the site's root, and waits for the app. */
  visit: (path: string, tab?: Page) => Promise<void>;
  uncaughtErrors: Error[];
}

export const hydrated = (page: Page) => page.locator('html[data-hydrated]').waitFor();

/** Waits until the service worker has installed the site and taken over the page. */
export const installed = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    polling: 100,
  });

export const test = base.extend<Fixtures>({
  variant: [{}, { option: true }],

  host: [
    async ({ variant }, use) => {
      const host = await startHost(await build(variant));
      await use(host);
      await host.dispose();
    },
    { timeout: 180_000 },
  ],

  visit: async ({ page, host }, use) => {
    await use(async (path, tab = page) => {
      await tab.goto(host.url + path);
      await hydrated(tab);
    });
  },

  // Fails any test in which a page throws.
  uncaughtErrors: [
    async ({ context }, use) => {
      const errors: Error[] = [];
      context.on('weberror', (error) => errors.push(error.error()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const visitor = {
  firstName: 'Test',
  lastName: 'Visitor',
  companyName: 'Example AG',
  email: 'visitor@example.com',
};

export async function fillLead(form: Locator, changes: Partial<typeof visitor> = {}) {
  const details = { ...visitor, ...changes };
  await form.getByRole('textbox', { name: 'First name' }).fill(details.firstName);
  await form.getByRole('textbox', { name: 'Last name' }).fill(details.lastName);
  await form.getByRole('textbox', { name: 'Company name' }).fill(details.companyName);
  await form.getByRole('textbox', { name: 'Email' }).fill(details.email);
}

export async function openContact(page: Page) {
  await page.getByRole('button', { name: 'Contact Us' }).first().click();
  return page.getByRole('dialog', { name: 'Contact Us' });
}
