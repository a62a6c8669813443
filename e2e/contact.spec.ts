import { faults, gate } from './support/host.ts';
import {
  afterLoad,
  emailBehind,
  field,
  otherShortPage,
  outbox,
  postCount,
  said,
  send,
  sendersDone,
  sendingCode,
  sendLead,
  shortPage,
  stopTimers,
  toInbox,
  writeLead,
} from './support/leads.ts';
import { firm } from './support/pages.ts';
import { openUnfinished } from './support/screen.ts';
import { expect, fillLead, hydrated, openContact, visitor } from './support/test.ts';
import { test } from './support/third-parties.ts';

// A service worker would fetch every script, and hide what the page itself asks for.
test.use({ serviceWorkers: 'block' });

test('names each field that is missing, wrong or too long, and sends nothing until none is', async ({
  page,
  visit,
  host,
}) => {
  const senderLoads: string[] = [];
  page.on('request', (request) => {
    const line = `GET ${new URL(request.url()).pathname}`;
    if (sendingCode.test(line)) senderLoads.push(line);
  });
  await visit(shortPage);
  await afterLoad(page);
  await page.waitForLoadState('networkidle');
  expect(senderLoads).toEqual([]);
  const dialog = await openContact(page);
  await expect.poll(() => senderLoads, 'the dialog loads the sending code').toHaveLength(1);
  const problems = dialog.getByRole('alert');

  await test.step('missing', async () => {
    await field(dialog, 'Last name').fill('   ');
    await send(dialog);
    await expect(problems).toHaveText([
      'Please enter your first name',
      'Please enter your last name',
      'Please enter your company name',
      'Please enter your email address',
    ]);
    await expect(field(dialog, 'First name')).toBeFocused();
  });

  await test.step('wrong', async () => {
    await fillLead(dialog, { email: 'vi..sitor@example.com' });
    await expect(problems).toHaveCount(0);
    await send(dialog);
    const email = field(dialog, 'Email');
    await expect(email).toHaveAccessibleDescription(
      'Please enter a valid email address (e.g., name@example.com)',
    );
    await expect(email).toHaveAttribute('aria-invalid', 'true');
    await expect(email).toBeFocused();
    expect(postCount(host)).toBe(0);
  });

  await test.step('too long, which is said at once and never cut', async () => {
    const limits = Object.entries({
      First: 200,
      Last: 200,
      Company: 200,
      Email: 254,
      Message: 5000,
    });
    const textOf = (length: number) => 'é@'.padEnd(length - 4, 'a') + '.com';
    for (const [name, limit] of limits) {
      await field(dialog, name).fill(textOf(limit + 1));
      await expect(field(dialog, name)).toHaveValue(textOf(limit + 1));
    }
    await expect(problems).toContainText(
      limits.map(([, limit]) => `to ${limit} characters (it has ${limit + 1})`),
    );
    for (const [name, limit] of limits) await field(dialog, name).fill(textOf(limit));
    await expect(problems).toHaveCount(0);
    await send(dialog);
    await expect(page.getByText(said.sent)).toBeVisible();
    expect(await host.leads()).toMatchObject([{ email: textOf(254), message: textOf(5000) }]);
  });

  await test.step('an empty outbox does not load the sending code', async () => {
    await visit(otherShortPage);
    await page.waitForLoadState('networkidle');
    expect(senderLoads).toHaveLength(1);
  });
});

test('posts exactly what was written, once and to no other site, then closes and clears', async ({
  page,
  visit,
  host,
  thirdParties,
}) => {
  await page.goto(`${host.url}${otherShortPage}?utm_source=news&email=private`, {
    referer: 'http://search.example/?q=private',
  });
  await afterLoad(page);
  await visit(`${shortPage}?ref=private#introduction`);
  const answer = gate();
  host.fail(toInbox, faults.until(answer.opened));
  const message = '<b>Grüezi</b> & "100%"\n=1+1 🚀';
  const dialog = await writeLead(
    page,
    { firstName: '  Zoë ', email: '\u200Bｖisitor@example.com' },
    message,
  );
  const posting = page.waitForRequest((request) => request.method() === 'POST');
  await dialog.getByRole('button', { name: 'Send' }).dblclick();
  await expect(dialog.getByRole('button', { name: 'Sending...' })).toBeDisabled();
  await field(dialog, 'Email').press('Enter');
  answer.open();
  await expect(page.getByText(said.sent)).toBeVisible();
  await expect(dialog).toBeHidden();

  const request = await posting;
  expect(request.url()).toBe(`${host.url}/api/leads`);
  expect(request.headers()['content-type']).toBe('application/json');
  expect(request.postDataJSON()).toEqual({
    ...visitor,
    id: expect.stringMatching(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/),
    kind: 'contact',
    firstName: 'Zoë',
    message,
    page: shortPage,
    language: 'en',
    source: {
      landingPage: otherShortPage,
      referrer: 'search.example',
      utm: { utm_source: 'news' },
    },
    submittedAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
  });
  await sendersDone(page);
  expect(postCount(host)).toBe(1);
  expect(await host.leads()).toMatchObject([request.postDataJSON()]);
  expect(await outbox(page)).toEqual([]);
  expect(thirdParties.calls).toEqual([]);
  expect(await page.context().cookies()).toEqual([]);
  await expect(field(await openContact(page), 'Message')).toHaveValue('');

  await test.step('a trap is hidden from people, and posted if a robot fills it', async () => {
    await expect(dialog.getByRole('textbox')).toHaveCount(5);
    await fillLead(dialog);
    await field(dialog, 'Message').press('Tab');
    await expect(dialog.getByRole('button', { name: 'Send' })).toBeFocused();
    await dialog
      .locator('[name=trap]')
      .evaluate((trap: HTMLInputElement) => (trap.value = 'robot'));
    const trapped = page.waitForResponse((next) => next.request().method() === 'POST');
    await send(dialog);
    expect((await trapped).request().postDataJSON().trap).toBe('robot');
  });
});

test('replays once what was submitted before the scripts came', async ({ page, host }) => {
  const scripts = gate();
  host.fail(/\.js$/, faults.until(scripts.opened));
  await openUnfinished(page, host.url + shortPage);
  const dialog = await sendLead(page);
  await send(dialog);
  scripts.open();

  await hydrated(page);
  await expect(page.getByText(said.sent)).toBeVisible();
  expect(host.requests.filter((line) => line.startsWith('POST'))).toEqual(['POST /api/leads']);
  expect(await host.leads()).toMatchObject([{ ...visitor, message: 'Hello' }]);
});

test.describe('the sending code', () => {
  test('is not needed to queue a lead, if the signal goes first', async ({
    page,
    context,
    visit,
    host,
  }) => {
    await visit(shortPage);
    await afterLoad(page);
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

  test('is waited for no longer than 4 s', async ({ page, visit, host }) => {
    host.fail(sendingCode, faults.hang());
    await stopTimers(page);
    await visit(shortPage);
    const dialog = await sendLead(page);
    await page.clock.fastForward(4000);
    await expect(dialog.getByRole('alert')).toContainText(said.queued);
    expect(await outbox(page)).toMatchObject([{ lead: visitor }]);
  });
});
