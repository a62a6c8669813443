// What was typed stays until it is sent, and the form says only what is true of it.
import { paths } from '#domain/paths.ts';
import { downloadReport, fillReportForm, runCheck } from './support/dashboard.ts';
import { faults } from './support/host.ts';
import { field, gate, outbox, said, send, sendLead, toInbox, writeLead } from './support/leads.ts';
import { expect, hydrated, openContact, test, visitor } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

test('a draft outlasts closing, a reload, another document and Back', async ({ page, visit }) => {
  await visit('/');
  const dialog = await writeLead(page, {}, 'Half a \n');
  const message = dialog.getByLabel('Message');
  const reopened = async () => {
    await hydrated(page);
    if (!(await dialog.isVisible())) await openContact(page);
    return message;
  };
  await page.keyboard.press('Escape');
  await page.getByRole('banner').getByRole('link', { name: 'Services' }).click();
  await expect(page).toHaveTitle(/Services/);
  await expect(await reopened()).toHaveValue('Half a \n');
  await page.reload();
  await expect(await reopened()).toHaveValue('Half a \n');
  await expect(field(dialog, 'Email')).toHaveValue(visitor.email);

  await page.keyboard.press('Escape');
  await visit(paths.about);
  await expect(await reopened()).toHaveValue('Half a \n');
  await message.fill('A whole thought');
  while (page.url().endsWith(paths.about)) await page.goBack();
  await expect(await reopened()).toHaveValue('A whole thought');
});

test('the report form remembers the visitor after a detour, and sends one lead', async ({
  page,
  visit,
  host,
}) => {
  await visit(paths.assess);
  await runCheck(page);
  const dialog = await fillReportForm(page);
  await downloadReport(page);
  await expect(dialog).toBeHidden();

  await visit(paths.about);
  await visit(paths.assess);
  await runCheck(page);
  await page.getByRole('button', { name: 'Get My Report' }).click();
  await expect(field(dialog, 'Company name')).toHaveValue(visitor.companyName);
  await downloadReport(page);
  await expect(dialog).toBeHidden();
  expect(host.requests.filter((line) => toInbox.test(line))).toHaveLength(1);
});

test('an edit made in flight is not called sent, and then goes too', async ({
  page,
  visit,
  host,
}) => {
  const answer = gate();
  host.fail(toInbox, faults.until(answer.opened));
  await visit('/');
  const dialog = await sendLead(page);
  await field(dialog, 'Message').fill('One more thing');
  answer.open();
  await expect(dialog.getByRole('alert')).toHaveText(said.editedSent);
  await expect(page.getByText(said.sent).or(page.getByText(said.sentLater))).toHaveCount(0);

  await send(dialog);
  await expect(page.getByText(said.sent)).toBeVisible();
  expect(await host.leads()).toMatchObject([{ message: 'Hello' }, { message: 'One more thing' }]);
});

test('an edit replaces a waiting lead, even after a reload', async ({ page, visit, host }) => {
  host.fail(toInbox, faults.status(503));
  await visit('/');
  const dialog = await sendLead(page);
  await expect(dialog.getByRole('alert')).toContainText(said.queued);
  await visit(paths.about);
  await openContact(page);
  await expect(dialog.getByRole('alert')).toContainText(said.queued);
  await field(dialog, 'Message').fill('Second thoughts');
  await expect(dialog.getByRole('alert')).toContainText(said.editedWaiting);
  await send(dialog);
  await expect(dialog.getByRole('alert')).toContainText(said.queued);

  host.fail(toInbox, (_, serve) => serve());
  await expect(page.getByText(said.sentLater)).toBeVisible();
  await expect(field(dialog, 'Message')).toHaveValue('');
  expect(await outbox(page)).toEqual([]);
  expect(await host.leads()).toMatchObject([{ message: 'Second thoughts' }]);
});
