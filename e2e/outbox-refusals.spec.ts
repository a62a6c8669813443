// A lead that will not arrive is never passed over in silence.
import { faults } from './support/host.ts';
import {
  emailBehind,
  field,
  gate,
  outbox,
  refusal,
  said,
  send,
  sendLead,
  toInbox,
} from './support/leads.ts';
import { firm } from './support/pages.ts';
import { expect, openContact, test, visitor } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

const reason = 'Please use your work address';
const refusedEmail = refusal('email', reason);
const corrected = 'work@example.com';

test('a refusal shows at its field, and the correction replaces it', async ({
  page,
  visit,
  host,
}) => {
  const mend = host.fail(toInbox, refusedEmail);
  await visit('/');
  const dialog = await sendLead(page);
  await expect(field(dialog, 'Email')).toHaveAccessibleDescription(reason);
  await expect(field(dialog, 'Email')).toBeFocused();

  mend();
  await field(dialog, 'Email').fill(corrected);
  await send(dialog);
  await expect(page.getByText(said.sent)).toBeVisible();
  await expect.poll(() => outbox(page)).toEqual([]);
  await expect(page.getByText(said.stuck)).toBeHidden();
  expect(await host.leads()).toMatchObject([{ email: corrected }]);
});

test('a refusal of a retry shows at its field too', async ({ page, visit, host }) => {
  host.fail(toInbox, faults.status(500));
  await visit('/');
  const dialog = await sendLead(page);
  await expect(dialog.getByRole('alert')).toContainText(said.queued);
  host.fail(toInbox, refusedEmail);
  await expect(field(dialog, 'Email')).toHaveAccessibleDescription(reason);
  await expect(dialog.getByText(said.queued)).toBeHidden();
});

test('a refusal after the dialog has closed is told, and outlives the page', async ({
  page,
  visit,
  host,
}) => {
  const answer = gate();
  host.fail(toInbox, (...exchange) => answer.opened.then(() => refusedEmail(...exchange)));
  await visit('/');
  await sendLead(page);
  await page.keyboard.press('Escape');
  answer.open();
  await expect(page.getByRole('alert').filter({ hasText: said.stuck })).toContainText(reason);
  await expect(field(await openContact(page), 'Email')).toHaveAccessibleDescription(reason);

  await visit('/about');
  await expect(page.getByRole('alert')).toContainText(reason);
  expect(await emailBehind(page)).toEqual({
    to: firm.email,
    body: expect.stringContaining(`${visitor.companyName}\r\n${visitor.email}`),
  });
  expect(host.requests.filter((line) => toInbox.test(line))).toHaveLength(1);

  await page.getByRole('button', { name: 'Discard it' }).click();
  await expect(page.getByText(said.stuck)).toBeHidden();
  expect(await outbox(page)).toEqual([]);
});

test('a message that succeeds after the dialog has closed is confirmed', async ({
  page,
  visit,
  host,
}) => {
  const answer = gate();
  host.fail(toInbox, faults.until(answer.opened));
  await visit('/');
  await sendLead(page);
  await page.keyboard.press('Escape');
  await expect(page.getByText(said.waiting)).toBeVisible();
  answer.open();
  await expect(page.getByText(said.sent)).toBeVisible();
  await expect(page.getByText(said.waiting)).toBeHidden();
});

test('a message too long for an email link can be copied whole', async ({
  page,
  context,
  visit,
  host,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  host.fail(toInbox, faults.status(404));
  await visit('/');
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

  host.fail(toInbox, (_, serve) => serve());
  await page.getByRole('button', { name: 'Send it again' }).click();
  await expect(page.getByText(said.sentLater)).toBeVisible();
  expect(await host.leads()).toMatchObject([{ message }]);
});
