import type { Page } from '@playwright/test';
import { ownerLink } from '../tests/support/accounts.ts';
import { expectAccessible } from './support/axe.ts';
import { addAuthenticator, press } from './support/passkeys.ts';
import { title } from './support/screen.ts';
import { expect, phone, test } from './support/test.ts';

/** A click waits for the next page to begin, and these buttons need its script. */
async function pressOnceLoaded(page: Page, name: string) {
  await expect(page.getByRole('button', { name })).toBeVisible();
  await page.waitForLoadState();
  await press(page, name);
}

test.use({ viewport: phone });

test('a partner is invited, signs in with a passkey, and is removed', async ({
  page,
  browser,
  host,
}) => {
  const url = host.url.replace('127.0.0.1', 'localhost');
  await page.goto(`${url}/admin/sign-in#${await ownerLink(host.dataDir)}`);
  await page.getByRole('button', { name: 'Sign in' }).dblclick();
  await expect(title(page)).toHaveText('You are signed in');
  await page.goto(`${url}/admin/account`);
  await page.getByLabel('A new partner’s name').fill('Test Partner');
  await press(page, 'Invite');
  const invitation = await page.getByRole('status').getByRole('code').innerText();
  await page.waitForLoadState();
  await expectAccessible(page);

  // A mail scanner opens the link first, scripts and all.
  const theirs = await browser.newPage({ viewport: phone });
  await theirs.goto(invitation);
  await theirs.reload();

  await addAuthenticator(theirs);
  await press(theirs, 'Sign in');
  await pressOnceLoaded(theirs, 'Add a passkey');
  await theirs.waitForURL(`${url}/admin`);
  await theirs.goto(`${url}/desk`);
  await press(theirs, 'Sign out');
  await expect(theirs.getByRole('button', { name: 'Use a passkey' })).toBeVisible();
  await theirs.waitForLoadState();
  await expectAccessible(theirs);
  const answer = theirs.waitForRequest(/\/passkey\?/);
  await press(theirs, 'Use a passkey');
  await expect(theirs.getByRole('button', { name: 'Sign out' })).toBeVisible();

  const overheard = {
    data: (await answer).postData(),
    headers: {
      Origin: url,
      'Sec-Fetch-Dest': 'document',
      'Content-Type': 'application/x-www-form-urlencoded',
    },
  };
  expect(await (await page.request.post((await answer).url(), overheard)).text()).toContain(
    'challenge',
  );

  await page.goto(`${url}/admin/account`);
  await page.getByRole('link', { name: 'Remove: Test Partner' }).click();
  await press(page, 'Remove');
  await addAuthenticator(page);
  await pressOnceLoaded(page, 'Add a passkey');
  await expect(page.getByRole('button', { name: /^Remove passkey/ })).toHaveAccessibleName(/Owner/);
  await theirs.reload();
  await press(theirs, 'Use a passkey');
  await expect(theirs.getByRole('alert').first()).toContainText('It was removed');
  await theirs.close();
});
