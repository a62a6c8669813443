import { faults } from './support/host.ts';
import {
  emailBehind,
  field,
  gate,
  outbox,
  said,
  send,
  sendersDone,
  sendingCode,
  sendLead,
  toInbox,
  writeLead,
} from './support/leads.ts';
import { firm } from './support/pages.ts';
import { expect, fillLead, hydrated, openContact, test, visitor } from './support/test.ts';

// A service worker would fetch every script, and hide what the page itself asks for.
test.use({ serviceWorkers: 'block' });

test('names each missing or wrong field, and sends nothing', async ({ page, visit, host }) => {
  await visit('/');
  const dialog = await openContact(page);
  await field(dialog, 'Last name').fill('   ');
  await send(dialog);
  await expect(dialog.getByRole('alert')).toHaveText([
    'Please enter your first name',
    'Please enter your last name',
    'Please enter your company name',
    'Please enter your email address',
  ]);
  await expect(field(dialog, 'First name')).toBeFocused();

  await fillLead(dialog, { email: 'vi..sitor@example.com' });
  await expect(dialog.getByRole('alert')).toHaveCount(0);
  await send(dialog);
  const email = field(dialog, 'Email');
  await expect(email).toHaveAccessibleDescription(
    'Please enter a valid email address (e.g., name@example.com)',
  );
  await expect(email).toHaveAttribute('aria-invalid', 'true');
  await expect(email).toBeFocused();
  expect(host.requests.filter((line) => toInbox.test(line))).toEqual([]);
});

test('says at once that text is over its limit, and cuts none', async ({ page, visit, host }) => {
  await visit('/');
  const dialog = await writeLead(page);
  const limits = { 'First name': 200, 'Last name': 200, Company: 200, Email: 254, Message: 5000 };
  const textOf = (length: number) => 'é@'.padEnd(length - 4, 'a') + '.com';
  for (const [name, limit] of Object.entries(limits)) {
    await field(dialog, name).fill(textOf(limit + 1));
    await expect(dialog.getByRole('alert')).toContainText(
      `to ${limit} characters (it has ${limit + 1})`,
    );
    await expect(field(dialog, name)).toHaveValue(textOf(limit + 1));
    await field(dialog, name).fill(textOf(limit));
    await expect(dialog.getByRole('alert')).toHaveCount(0);
  }
  await send(dialog);
  await expect.poll(host.leads).toMatchObject([{ email: textOf(254), message: textOf(5000) }]);
});

test('posts exactly what was written, then closes and clears', async ({ page, visit, host }) => {
  await page.goto(`${host.url}/?utm_source=news&email=private`, {
    referer: 'http://search.example/?q=private',
  });
  await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).toContain('news');
  await visit('/services?ref=private#our-clients');
  const message = '<b>Grüezi</b> & "100%"\n=1+1 🚀';
  const posting = page.waitForRequest((request) => request.method() === 'POST');
  const dialog = await sendLead(
    page,
    { firstName: '  Zoë ', email: '\u200Bｖisitor@example.com' },
    message,
  );

  const request = await posting;
  expect(request.url()).toBe(`${host.url}/api/leads`);
  expect(request.headers()['content-type']).toBe('application/json');
  expect(request.postDataJSON()).toEqual({
    ...visitor,
    id: expect.stringMatching(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/),
    kind: 'contact',
    firstName: 'Zoë',
    message,
    page: '/services',
    language: 'en',
    source: { landingPage: '/', referrer: 'search.example', utm: { utm_source: 'news' } },
    submittedAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
  });
  await expect(page.getByText(said.sent)).toBeVisible();
  await expect(dialog).toBeHidden();
  expect(await host.leads()).toMatchObject([request.postDataJSON()]);
  expect(await outbox(page)).toEqual([]);
  await expect(field(await openContact(page), 'Message')).toHaveValue('');
});

test('replays once what was submitted before the scripts came', async ({ page, host }) => {
  const scripts = gate();
  host.fail(/\.js$/, faults.until(scripts.opened));
  await page.goto(host.url, { waitUntil: 'commit' });
  const dialog = await sendLead(page);
  await send(dialog);
  scripts.open();

  await hydrated(page);
  await expect(page.getByText(said.sent)).toBeVisible();
  expect(host.requests.filter((line) => line.startsWith('POST'))).toEqual(['POST /api/leads']);
  expect(await host.leads()).toMatchObject([{ ...visitor, message: 'Hello' }]);
});

test('a double click posts once', async ({ page, visit, host }) => {
  const answer = gate();
  host.fail(toInbox, faults.until(answer.opened));
  await visit('/');
  const dialog = await writeLead(page);
  await dialog.getByRole('button', { name: 'Send' }).dblclick();
  await expect(dialog.getByRole('button', { name: 'Sending...' })).toBeDisabled();
  await field(dialog, 'Email').press('Enter');
  answer.open();
  await expect(page.getByText(said.sent)).toBeVisible();
  await sendersDone(page);
  expect(host.requests.filter((line) => toInbox.test(line))).toHaveLength(1);
});

test('loads the sending code for a dialog, and not for an empty outbox', async ({
  page,
  visit,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(`GET ${new URL(request.url()).pathname}`));
  const loads = () => fetched.filter((line) => sendingCode.test(line)).length;

  await visit('/');
  await page.waitForLoadState('networkidle');
  expect(loads()).toBe(0);
  const dialog = await writeLead(page);
  await expect.poll(loads).toBe(1);
  await send(dialog);
  await expect(page.getByText(said.sent)).toBeVisible();

  await visit('/about');
  await page.waitForLoadState('networkidle');
  expect(loads()).toBe(1);
});

test('queues a lead though the signal goes before the sending code comes', async ({
  page,
  context,
  visit,
  host,
}) => {
  await visit('/');
  await context.setOffline(true);
  const dialog = await sendLead(page, { email: 'visitor' });
  await expect(field(dialog, 'Email')).toBeFocused();
  await field(dialog, 'Email').fill(visitor.email);
  await send(dialog);
  await expect(dialog.getByRole('alert')).toContainText(said.queued);
  expect((await emailBehind(dialog)).to).toBe(firm.email);
  await field(dialog, 'Message').fill('Hello again');
  await expect(dialog.getByRole('alert')).toContainText(said.editedWaiting);
  await send(dialog);
  await expect(dialog.getByRole('alert')).toContainText(said.queued);

  await context.setOffline(false);
  await expect(page.getByText(said.sentLater)).toBeVisible();
  expect(await host.leads()).toMatchObject([{ message: 'Hello again' }]);
});

test('stops waiting for sending code that never comes', async ({ page, visit, host }) => {
  host.fail(sendingCode, faults.hang());
  await page.clock.install();
  await visit('/');
  const dialog = await sendLead(page);
  await page.clock.fastForward(4000);
  await expect(dialog.getByRole('alert')).toContainText(said.queued);
  expect(await outbox(page)).toMatchObject([{ lead: visitor }]);
});

test('hides a trap from people, and sends no source under Global Privacy Control', async ({
  page,
  visit,
}) => {
  await page.addInitScript('navigator.globalPrivacyControl = true');
  await visit('/?utm_source=news');
  const dialog = await writeLead(page);
  await expect(dialog.getByRole('textbox')).toHaveCount(5);
  await page.keyboard.press('Tab');
  await expect(dialog.getByRole('button', { name: 'Send' })).toBeFocused();
  await dialog.locator('[name=trap]').evaluate((trap: HTMLInputElement) => (trap.value = 'robot'));
  const posting = page.waitForRequest((request) => request.method() === 'POST');
  await send(dialog);
  const posted = (await posting).postDataJSON();
  expect(posted.trap).toBe('robot');
  expect(
    JSON.stringify(posted) + (await page.evaluate(() => JSON.stringify(sessionStorage))),
  ).not.toContain('news');
});
