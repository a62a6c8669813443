import type { Page } from '@playwright/test';
import { expect } from './test.ts';

/** Signs the page's browser in with a password or a link's token, and loads nothing. */
export async function signInAhead(
  page: Page,
  url: string,
  form: { password: string } | { link: string },
) {
  const path = 'link' in form ? '/admin/sign-in' : '/desk/sign-in';
  const headers = { Origin: new URL(url).origin, 'Sec-Fetch-Dest': 'document' };
  const answer = await page.request.post(url + path, { form, headers, maxRedirects: 0 });
  expect(answer.headers()).toHaveProperty('set-cookie');
}
