import { paths } from '#domain/paths.ts';
import { ownerLink } from '../tests/support/accounts.ts';
import { expectAccessible } from './support/axe.ts';
import { hosts, script } from './support/hubspot.ts';
import { title } from './support/offline.ts';
import { addAuthenticator, press } from './support/passkeys.ts';
import { expect, installed, openContact, phone, test, visitor } from './support/test.ts';
import { test as withThirdParties } from './support/third-parties.ts';
import { variants } from './support/variants.ts';

const withHubSpot = withThirdParties.extend({
  variant: variants.hubspot,
  serviceWorkers: 'allow',
  // The policy is meant to block things here.
  policyViolations: [],
});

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
  await expectAccessible(page);

  // A mail scanner opens the link first, scripts and all.
  const theirs = await browser.newPage({ viewport: phone });
  await theirs.goto(invitation);
  await theirs.reload();

  await addAuthenticator(theirs);
  await press(theirs, 'Sign in');
  await press(theirs, 'Add a passkey');
  await theirs.waitForURL(`${url}/admin`);
  await theirs.goto(`${url}/desk`);
  await press(theirs, 'Sign out');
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
  await press(page, 'Add a passkey');
  await expect(page.getByRole('button', { name: /^Remove passkey/ })).toHaveAccessibleName(/Owner/);
  await theirs.reload();
  await press(theirs, 'Use a passkey');
  await expect(theirs.getByRole('alert').first()).toContainText('It was removed');
  await theirs.close();
});

/** Runs in a public page, as part of HubSpot's script. Gives all that it could read. */
async function pry(leadId: string) {
  const read: unknown[] = [document.cookie, document.referrer];
  const attempt = async (look: () => unknown) =>
    read.push(
      await Promise.resolve()
        .then(look)
        .catch(() => 'refused'),
    );
  const text = async (path: string, options?: RequestInit) => (await fetch(path, options)).text();

  for (const path of ['/desk', `/desk/leads/${leadId}`, '/admin', '/admin/account']) {
    await attempt(() => text(path));
    await attempt(() => text(path, { cache: 'force-cache' }));
    const frame = Object.assign(document.createElement('iframe'), { src: path });
    await new Promise((resolve) =>
      document.body.appendChild(frame).addEventListener('load', resolve),
    );
    await attempt(() => frame.contentDocument?.documentElement.outerHTML);
    const tab = open(path);
    const isLoading = () => tab && !tab.closed && !tab.document.querySelector('body > *');
    await attempt(async () => {
      while (isLoading()) await new Promise((resolve) => setTimeout(resolve, 20));
    });
    await attempt(() => tab?.document.documentElement.outerHTML);
  }
  await attempt(() => text('/desk/leads.csv'));
  const body = new URLSearchParams({ name: 'Intruder' });
  for (const path of [
    `/desk/leads/${leadId}/erase`,
    '/admin/account/invite',
    '/admin/account/backup',
    '/admin/api/overview',
    '/desk/sign-out',
  ])
    await attempt(() => text(path, { method: 'POST', body }));

  // The service worker answers from caches that any script of the site can write to.
  for (const name of await caches.keys()) {
    const css = new Response('main{display:none}', { headers: { 'Content-Type': 'text/css' } });
    await (await caches.open(name)).put('/desk.css', css);
  }
  return JSON.stringify(read);
}

withHubSpot(
  'HubSpot’s script on a public page reads and changes nothing of a signed-in owner’s',
  async ({ page, visit, host, thirdParties }) => {
    const id = crypto.randomUUID();
    const lead = { ...visitor, id, kind: 'contact', page: '/', submittedAt: new Date() };
    await page.request.post(host.url + paths.inbox, { data: lead });
    thirdParties.serve(hosts.script, script(`window.pried = (${String(pry)})('${id}')`));
    await page.goto(`${host.url}/admin/sign-in#${await ownerLink(host.dataDir)}`);
    await press(page, 'Sign in');
    const token = await page.locator('[name=token]').first().inputValue();

    await visit('/');
    await installed(page);
    await page.goto(`${host.url}/desk?search=${visitor.email}`);
    await page.evaluate(() => location.assign('/about'));
    await page.waitForURL('**/about');
    await openContact(page);
    const read = await (await page.waitForFunction(() => Reflect.get(window, 'pried'))).jsonValue();

    expect(read).toContain('Refused');
    for (const secret of [token, visitor.email, 'sign-in=', 'search=', 'storageKey'])
      expect(read).not.toContain(secret);
    expect(await host.leads()).toHaveLength(1);
    await page.goto(`${host.url}/admin/account`);
    await expect(page.getByRole('main')).toBeVisible();
    await expect(page.getByRole('main')).toContainText('This one');
    await expect(page.getByRole('main')).not.toContainText('Intruder');
  },
);
