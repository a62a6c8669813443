import { mergeTests } from '@playwright/test';
import { paths } from '#domain/paths.ts';
import { post, smallSite, test as withEditor } from './support/editor.ts';
import { hosts, hubspotSettings, script } from './support/hubspot.ts';
import { field, said, send } from './support/leads.ts';
import { expect, fillLead, hydrated, installed, openContact, visitor } from './support/test.ts';
import { test as withThirdParties } from './support/third-parties.ts';

const test = mergeTests(withEditor, withThirdParties);

const secret = 'Unannounced merger';
const lead = {
  ...visitor,
  id: crypto.randomUUID(),
  email: 'client@example.org',
  kind: 'contact',
  page: '/',
};

/** Runs in a public page, as part of HubSpot's script. Gives all that it could read. */
async function pry(leadId: string, postPath: string) {
  const read: unknown[] = [
    document.cookie,
    document.referrer,
    localStorage,
    sessionStorage,
    await indexedDB.databases(),
    await caches.keys(),
  ];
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
  for (const path of ['/desk/leads.csv', `/admin/preview/0${postPath}`])
    await attempt(() => text(path));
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

test.use({
  variant: smallSite(),
  settings: { ...hubspotSettings, PLAUSIBLE_DOMAIN: 'site.example' },
  serviceWorkers: 'allow',
  // The policy is meant to block things here, so the steps look at `site.blocked`.
  policyViolations: [],
});

test('the owner’s work is closed to public pages, and a draft shows once it is published', async ({
  page,
  site,
  thirdParties,
}) => {
  const form = `${site.url}/admin/edit?file=${post.file}`;
  const preview = page.getByTitle('Preview', { exact: true }).last().contentFrame();
  const main = page.getByRole('main');
  let token: string | null;
  await page.request.post(site.url + paths.inbox, { data: { ...lead, submittedAt: new Date() } });

  await test.step('a preview sends nothing', async () => {
    // An answer that came after the typing would load the frame a second time.
    await Promise.all([page.waitForResponse('**/api/preview'), page.goto(form)]);
    await page.getByRole('textbox', { name: 'Title', exact: true }).fill(secret);
    await expect(preview.getByRole('heading', { level: 1 })).toHaveText(secret);
    await preview.locator('html[data-hydrated]').waitFor();
    token = await page.locator('meta[name=token]').getAttribute('content');
    await preview.getByRole('button', { name: 'Contact Us' }).first().click();
    const contact = preview.getByRole('dialog', { name: 'Contact Us' });
    await fillLead(contact);
    await field(contact, 'Message').fill('Only trying');
    await send(contact);
    await expect(preview.getByText(said.failed).first()).toBeVisible();
    expect(thirdParties.calls).toEqual([]);
    expect(site.blocked).toEqual([]);
  });

  await test.step('HubSpot’s script reads nothing', async () => {
    const code = `window.pried = (${String(pry)})('${lead.id}', '${post.path}')`;
    thirdParties.serve(hosts.script, script(code));
    await page.goto(site.url + post.path);
    await installed(page);
    expect(site.blocked).toEqual([]);
    await page.goto(`${site.url}/desk?search=example`);
    await expect(main.getByRole('link', { name: visitor.firstName })).toHaveCount(1);
    await page.evaluate(() => location.assign('/'));
    await page.waitForURL(`${site.url}/`);
    await hydrated(page);
    await openContact(page);
    const read = await (await page.waitForFunction(() => Reflect.get(window, 'pried'))).jsonValue();

    expect(read).toContain('Refused');
    for (const hidden of [secret, token, lead.email, 'sign-in=', 'search=', 'storageKey'])
      expect(read).not.toContain(hidden);
    expect(read).not.toMatch(/\/admin\/preview\/(?!0\/)/);
  });

  await test.step('and changes nothing', async () => {
    await page.goto(`${site.url}/desk/leads/${lead.id}`);
    await expect(main).toContainText(lead.email);
    await page.goto(`${site.url}/admin/account`);
    await expect(main).toBeVisible();
    await expect(main).toContainText('This one');
    await expect(main).not.toContainText('Intruder');
    site.blocked.length = 0;
  });

  await test.step('no public page loads in the preview’s frame, where it could read the token', async () => {
    await page.goto(form);
    await expect(preview.getByRole('heading', { level: 1 })).toHaveText(secret);
    await preview.locator('html').evaluate((_, url) => void (location.href = url), `${site.url}/`);
    await expect.poll(() => site.blocked.join()).toContain('frame-src');
  });

  await test.step('“View the page” shows the new one, though the device holds the old', async () => {
    await page.getByRole('banner').getByRole('link', { name: 'Publish' }).click();
    await page.getByRole('button', { name: /^Publish \d/ }).click();
    const link = page.getByRole('link', { name: /View the page$/ }).first();
    await page.goto(site.url + (await link.getAttribute('href')));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(secret);
    const scopes = await page.evaluate(async () =>
      (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
    );
    expect(scopes).toEqual([`${site.url}/`]);
    expect(site.blocked.splice(0).filter((text) => !text.includes('frame-src'))).toEqual([]);
  });
});
