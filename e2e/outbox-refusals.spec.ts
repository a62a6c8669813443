// A lead that will not arrive is never passed over in silence.
import { faults, gate, type Fault } from './support/host.ts';
import {
  afterLoad,
  emailBehind,
  field,
  otherShortPage,
  outbox,
  postCount,
  said,
  send,
  sendLead,
  shortPage,
  stopTimers,
  toInbox,
} from './support/leads.ts';
import { firm } from './support/pages.ts';
import { expect, openContact, test, visitor } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

const reason = 'Please use your work address';
const refusedEmail: Fault = (response) =>
  response.writeHead(400).end(JSON.stringify({ field: 'email', error: reason }));

test('a refusal shows at its field, even of a retry, and the correction replaces it', async ({
  page,
  visit,
  host,
}) => {
  await stopTimers(page);
  const recover = host.fail(toInbox, faults.status(500));
  await visit(shortPage);
  await afterLoad(page);
  const dialog = await sendLead(page);
  const email = field(dialog, 'Email');
  await expect(dialog.getByRole('alert')).toContainText(said.queued);
  recover();
  const relent = host.fail(toInbox, refusedEmail);
  await page.clock.fastForward(2000);
  await expect(email).toHaveAccessibleDescription(reason);
  await expect(dialog.getByText(said.queued)).toBeHidden();

  await email.fill('other@example.com');
  await expect(email).toHaveAccessibleDescription('');
  await send(dialog);
  await expect(email).toHaveAccessibleDescription(reason);
  await expect(email).toBeFocused();

  relent();
  await email.fill('work@example.com');
  await send(dialog);
  await expect(page.getByText(said.sent)).toBeVisible();
  await expect.poll(() => outbox(page)).toEqual([]);
  await expect(page.getByText(said.stuck)).toBeHidden();
  expect(await host.leads()).toMatchObject([{ email: 'work@example.com' }]);
});

test('a refusal after the dialog has closed is told, and outlives the page', async ({
  page,
  visit,
  host,
}) => {
  const answer = gate();
  host.fail(toInbox, (...exchange) => answer.opened.then(() => refusedEmail(...exchange)));
  await visit(shortPage);
  await sendLead(page);
  await page.keyboard.press('Escape');
  answer.open();
  await expect(page.getByRole('alert').filter({ hasText: said.stuck })).toContainText(reason);
  await expect(field(await openContact(page), 'Email')).toHaveAccessibleDescription(reason);

  await visit(otherShortPage);
  await expect(page.getByRole('alert')).toContainText(reason);
  expect(await emailBehind(page)).toEqual({
    to: firm.email,
    body: expect.stringContaining(`${visitor.companyName}\r\n${visitor.email}`),
  });
  expect(postCount(host)).toBe(1);

  await page.getByRole('button', { name: 'Discard it' }).click();
  await expect(page.getByText(said.stuck)).toBeHidden();
  expect(await outbox(page)).toEqual([]);
});

test('a message too long for an email link can be copied whole', async ({
  page,
  context,
  visit,
  host,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const mend = host.fail(toInbox, faults.status(404));
  await visit(shortPage);
  const message = 'Grüezi, '.repeat(200).trim();
  const dialog = await sendLead(page, {}, message);
  await expect(dialog.getByRole('alert')).toContainText(said.failed);
  expect((await emailBehind(dialog)).body).toContain('Please paste your message');
  await dialog.getByRole('button', { name: 'Copy the whole message' }).click();
  await expect(dialog.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(message);

  await page.keyboard.press('Escape');
  await page.evaluate('navigator.clipboard.writeText = () => Promise.reject(new Error())');
  await page.getByRole('button', { name: 'Copy the whole message' }).click();
  await expect(page.getByLabel('Copy this into your email')).toHaveValue(new RegExp(`^${message}`));

  mend();
  await page.getByRole('button', { name: 'Send it again' }).click();
  await expect(page.getByText(said.sentLater)).toBeVisible();
  expect(await host.leads()).toMatchObject([{ message }]);
});
